// Most numbers are small and whole, so that shapes often meet, and often exactly.
#include "choices.h"

int choose(Choices* choices, int count) {
  if (choices->left == 0) return 0;
  choices->left--;
  return *choices->bytes++ % count;
}

double choose_size(Choices* choices) {
  static const double EXTREMES[] = {5e-324, 1e-300, 1e-160,      1e-40, 1e-29,     1e-14, 1e-9, 1e-4,
                                    1e3,    32767,  1 - 0x1p-53, 1e6,   1e7 + 0.1, 5e8,   1e9,  1 + 0x1p-45};
  int form = choose(choices, 8);
  if (form == 7 && choices->extreme) return EXTREMES[choose(choices, sizeof EXTREMES / sizeof(double))];
  if (form >= 5) return choose(choices, 256) / (form == 5 ? 8.0 : 9.7);
  return choose(choices, 24);
}

double choose_number(Choices* choices) {
  double size = choose_size(choices);
  return choose(choices, 3) == 2 ? -size : size;
}

HtVec choose_vec(Choices* choices) {
  double x = choose_number(choices);
  return (HtVec){x, choose_number(choices)};
}

static double choose_scale(Choices* choices) {
  static const double SCALES[] = {1, 1, 1, -1, 2, 0.5, 1.3, 0};
  return choices->extreme && choose(choices, 2) ? choose_number(choices) : SCALES[choose(choices, 8)];
}

HtPose choose_pose(Choices* choices) {
  static const double QUARTER_TURN = 1.5707963267948966;
  HtPose pose = {.position = choose_vec(choices)};
  if (choose(choices, 2)) pose.position = (HtVec){pose.position.x / 4, pose.position.y / 4};
  int form = choose(choices, 8);
  if (form == 7) {
    pose.type = HT_MATRIX;
    pose.x_axis.x = choose_scale(choices);
    pose.x_axis.y = choose_scale(choices);
    pose.y_axis.x = choose_scale(choices);
    pose.y_axis.y = choose_scale(choices);
  } else if (form >= 4) {
    pose.type = HT_PLACEMENT;
    pose.rotation = choose(choices, 2) ? choose_number(choices) : choose(choices, 4) * QUARTER_TURN;
    pose.scale.x = choose_scale(choices);
    pose.scale.y = form == 6 ? choose_scale(choices) : pose.scale.x;
  }
  return pose;
}

HtVec choose_direction(Choices* choices) {
  HtVec direction = choose(choices, 2) ? choose_vec(choices) : (HtVec){0, -1};
  return fabs(direction.x) + fabs(direction.y) > 1e-100 ? direction : (HtVec){0, 0};
}

uint32_t choose_layers(Choices* choices) {
  static const uint32_t LAYERS[] = {1, 3, 2, 1U << 31, 0};
  return choose(choices, 4) < 3 ? UINT32_MAX : LAYERS[choose(choices, 5)];
}
