// Walking: slopes, steps, snapping to the ground, and pixel terrain.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { circle, polygon } from "hittest";
import { random, scaled } from "../support/random.js";
import { Stage, testEachCharacter } from "./support/character.js";
import { assertAt, assertNear, P, paint, tileMap, times } from "./support/scenery.js";

const degrees = (angle) => (angle * Math.PI) / 180;
const onGround = ({ ground }) => assert.ok(ground, "off the ground");

/** A floor, and a ramp that rises to the right from the origin to a plateau 200 up. */
function ramp(character, angle) {
  const stage = new Stage(character);
  const run = 200 / Math.tan(degrees(angle));
  stage.floor();
  stage.solid(polygon([0, 0, run, -200, run + 3000, -200, run + 3000, 0]));
  return { stage, run };
}

/** Walks until x passes a goal, and fails if a frame gains less than a share of the speed. */
function walkTo(stage, goal, speed, options, watch) {
  const dx = Math.sign(goal - stage.x) * speed;
  while ((goal - stage.x) * dx > 0) {
    stage.repeat(1, dx, 0.5, options, (movement, shift) => {
      assert.ok(shift.x / dx > 0.2, `held up at (${stage.x}, ${stage.y})`);
      assert.ok(shift.x / dx < 1 + 1e-6, `thrown forward to (${stage.x}, ${stage.y})`);
      watch?.(movement);
    });
  }
}

testEachCharacter(
  "a character stands still on a slope up to maxSlope, and slides off a steeper one",
  (who) => {
    const cases = [
      [5, undefined, true],
      [30, undefined, true],
      [45, undefined, true],
      [46, undefined, false],
      [70, undefined, false],
      [60, degrees(60), true],
      [30, degrees(20), false],
      [10, 0, false],
    ];
    for (const [angle, maxSlope, stands] of cases) {
      const { stage, run } = ramp(who, angle);
      stage.dropAt(run / 2, -300);
      stage.repeat(10, 0, 3, { maxSlope }, ({ ground, wall, velocity }, shift) => {
        assert.deepEqual([!!ground, !!wall], [stands, !stands], `at ${angle} degrees`);
        if (!stands) return assert.ok(shift.x < 0 && shift.y > 0);
        assertAt(shift, 0, 0, 1e-9);
        assertAt(velocity, 0, 0, 1e-9);
      });
    }
  },
);

testEachCharacter("a character that lands on a slope stays where it lands", (who) => {
  const { stage } = ramp(who, 30);
  stage.standAt(150, -300);
  onGround(stage.move(0, 1000));
  assertNear(stage.x, 150);
});

testEachCharacter(
  "a character walks up a slope and, with snap, down it without leaving the ground",
  (who) => {
    for (const angle of [10, 30, 45]) {
      const { stage, run } = ramp(who, angle);
      stage.standAt(-30, 0);
      walkTo(stage, run + 30, 3, { snap: 4 }, onGround);
      assertNear(stage.y, -200);
      walkTo(stage, -30, 3, { snap: 4 }, onGround);
      assertNear(stage.y, 0);
    }
  },
);

testEachCharacter("a character that runs over the top of a slope is not thrown into the air", (who) => {
  for (const speed of [7, 12, 30]) {
    const { stage, run } = ramp(who, 45);
    stage.standAt(-30, 0);
    walkTo(stage, run + 60, speed, { snap: 2 }, (movement) => {
      onGround(movement);
      assert.ok(stage.y > -200 - 1e-9, `thrown to ${stage.y} at speed ${speed}`);
    });
  }
});

testEachCharacter(
  "a game that ends its fall on the ground does not hop when it stops on a slope or tops it",
  (who) => {
    const { stage } = ramp(who, 40);
    stage.standAt(-20, 0);
    let fall = 0;
    for (let frame = 0; frame < 140; frame++) {
      const movement = stage.move(frame > 30 && frame < 45 ? 0 : 3, fall + 0.5, { snap: 4 });
      assert.ok(movement.ground, `off the ground in frame ${frame}`);
      fall = movement.ground ? 0 : movement.velocity.y;
    }
    assertNear(stage.y, -200);
  },
);

testEachCharacter("a walker's velocity runs along the slope", (who) => {
  const { stage } = ramp(who, 30);
  stage.dropAt(150, -300);
  const { velocity } = stage.move(3, 4);
  assertAt(velocity, 3, -3 * Math.tan(degrees(30)), 1e-9);
});

testEachCharacter("strong gravity does not stop a slow walk up a slope", (who) => {
  const { stage } = ramp(who, 40);
  stage.dropAt(50, -300);
  stage.repeat(20, 1, 30, {}, (_, shift) => assert.ok(shift.x > 0.5 && shift.y < 0));
});

testEachCharacter("a slope steeper than maxSlope cannot be walked, run or stepped up", (who) => {
  for (const options of [{}, { stepHeight: 4, snap: 4 }]) {
    for (const speed of [2, 20]) {
      const { stage } = ramp(who, 60);
      stage.standAt(-30, 0);
      stage.repeat(100, speed, 0.5, options);
      assert.ok(stage.y > -1e-6 - (options.stepHeight ?? 0), `climbed to ${stage.y} at speed ${speed}`);
      stage.repeat(5, speed, 0.5, options, (_, shift) => assertAt(shift, 0, 0, 1e-7));
    }
  }
});

testEachCharacter("a jump from a slope, or up along one, is not held back", (who) => {
  const { stage } = ramp(who, 30);
  for (const dx of [0, -3, 3]) {
    stage.dropAt(150, -300);
    stage.repeat(1, dx, -8, { snap: 10, stepHeight: 10 }, ({ ground }, shift) => {
      assertAt(shift, dx, -8, 1e-9);
      assert.equal(ground, null);
    });
  }
});

testEachCharacter("a hill of slope tiles is crossed both ways, on the ground", (stage) => {
  const rows = ["......2##45.......", ".....2#####45.....", "....2########3....", "##################"];
  const tiles = {
    2: polygon([0, 16, 16, 16, 16, 0]),
    3: polygon([0, 0, 16, 16, 0, 16]),
    4: polygon([0, 0, 16, 8, 16, 16, 0, 16]),
    5: polygon([0, 8, 16, 16, 0, 16]),
  };
  stage.solid(tileMap(rows, tiles), P(0, -48));
  for (const speed of [0.7, 2, 5]) {
    stage.standAt(20, 0);
    for (const goal of [260, 20]) {
      walkTo(stage, goal, speed, { snap: 6 }, (movement) => {
        onGround(movement);
        assert.equal(movement.wall, null);
      });
      assertNear(stage.y, 0);
    }
  }
});

describe("stepHeight", () => {
  testEachCharacter("climbs a step up to that height, at any speed", (who) => {
    for (const height of [1, 3, 5]) {
      for (const speed of [0.25, 1, 3, 30]) {
        const stage = new Stage(who);
        stage.floor();
        stage.block(0, -height, 500, height);
        stage.standAt(-10, 0);
        stage.repeat(Math.ceil(40 / speed), speed, 0.5, { stepHeight: 5 }, onGround);
        assertNear(stage.y, -height, 1e-9, `y after a step of ${height} at speed ${speed}`);
        assert.ok(stage.x > 10);
      }
    }
  });

  testEachCharacter("does not climb a higher wall, nor lift the character beside it", (stage) => {
    stage.floor();
    stage.block(0, -14, 500, 14);
    stage.standAt(-10, 0);
    assert.ok(stage.repeat(30, 2, 0.5, { stepHeight: 4 }).wall);
    stage.assertAt(-6, 0);
  });

  testEachCharacter("does not climb a step that leaves no room for the head", (stage) => {
    stage.floor();
    stage.block(0, -4, 500, 4);
    stage.block(-100, -13 - stage.height, 600, 10);
    stage.standAt(-20, 0);
    stage.repeat(30, 2, 0.5, { stepHeight: 6 });
    assert.ok(stage.x < 0);
  });

  testEachCharacter("climbs a step under a ceiling lower than the full lift", (stage) => {
    stage.floor();
    stage.block(0, -3, 500, 3);
    stage.block(-100, -13 - stage.height, 600, 10);
    stage.standAt(-20, 0);
    stage.repeat(30, 2, 0.5, { stepHeight: 8 });
    assertNear(stage.y, -3);
    assert.ok(stage.x > 20);
  });

  testEachCharacter("does not throw up a character that trips over a kerb into a pit", (stage) => {
    stage.block(-100, 0, 104, 50);
    stage.block(0, -2, 4, 2);
    stage.standAt(-6, 0);
    const { hits } = stage.move(40, 10, { stepHeight: 4 });
    assert.ok(hits.length > 0, "the move was changed, but names nothing that it met");
    assert.ok(stage.x > 10 && stage.y >= -6, `thrown to (${stage.x}, ${stage.y})`);
    stage.repeat(3, 0, 10, { stepHeight: 4 });
    assert.ok(stage.y > 25);
  });

  testEachCharacter("names the kerb that it steps over, though there is no ground beyond it", (stage) => {
    stage.block(-10, -2, 4, 22);
    stage.block(-6, 0, 50, 20);
    stage.standAt(0, 0);
    assert.ok(stage.move(-30, 20, { stepHeight: 4 }).hits.length > 0);
  });

  testEachCharacter("with snap takes a staircase up and down", (stage) => {
    stage.floor();
    times(12, (index) => stage.block(index * 14, -4 * (index + 1), 500, 4));
    stage.standAt(-20, 0);
    const options = { stepHeight: 4, snap: 4 };
    stage.repeat(130, 2, 0.5, options, onGround);
    assertNear(stage.y, -48);
    stage.repeat(150, -2, 0.5, options, onGround);
    assertNear(stage.y, 0);
  });
});

testEachCharacter(
  "snap does not pull down a character in the air, nor one that walks off a cliff",
  (stage) => {
    stage.floor();
    stage.block(-100, -30, 100, 30);
    stage.standAt(50, -3);
    assert.equal(stage.move(1, 0.5, { snap: 8 }).ground, null);
    stage.assertAt(51, -2.5);
    stage.standAt(-10, -30);
    assert.equal(stage.move(30, 0, { snap: 8 }).ground, null);
    stage.assertAt(20, -30);
  },
);

testEachCharacter("walking works upside down and on a wall", (who) => {
  for (const rotation of [Math.PI, Math.PI / 2, 1]) {
    const stage = new Stage(who);
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const turn = (x, y) => P(x * cos - y * sin, x * sin + y * cos);
    const outline = [-99, 0, 0, 0, 0, -3, 30, -3, 70, -23, 110, -3, 999, -3, 999, 50, -99, 50];
    stage.solid(polygon(outline), { x: 0, y: 0, rotation });
    stage.body.setPose({ ...turn(-30, -stage.half), rotation });
    const move = turn(2, 0.5);
    stage.repeat(120, move.x, move.y, { up: turn(0, -1), stepHeight: 4, snap: 4 }, onGround);
    const end = P(stage.body.x * cos + stage.body.y * sin, stage.body.y * cos - stage.body.x * sin);
    assertNear(end.y, -3 - stage.half, 1e-6);
    assert.ok(end.x > 150);
  }
});

describe("on pixel terrain", () => {
  const options = { stepHeight: 5, snap: 6 };
  /** Hills no steeper than 37 degrees. */
  function hills(rng) {
    const [first, second] = [rng.range(0, 7), rng.range(0, 7)];
    const top = times(400, (x) => 60 + 20 * Math.sin(x / 45 + first) + 3 * Math.sin(x / 10 + second));
    return paint(400, 120, (column, row) => row > top[column]);
  }

  testEachCharacter("a character crosses hills both ways without leaving the ground", (who) => {
    const rng = random("hills");
    for (let round = 0; round < scaled(4); round++) {
      const stage = new Stage(who);
      stage.solid(hills(rng));
      stage.dropAt(20, 0);
      const speed = [1, 2.5, 4, 0.6][round % 4];
      for (const goal of [380, 20]) walkTo(stage, goal, speed, options, onGround);
    }
  });

  testEachCharacter("one long dash up a slope of pixels goes most of its length", (stage) => {
    stage.solid(paint(200, 200, (column, row) => row > 195 - column / 4));
    stage.dropAt(20, 0);
    onGround(stage.move(80, 1, options));
    assert.ok(stage.x > 75, `only got to ${stage.x}`);
  });

  testEachCharacter("a character stands still anywhere", (stage) => {
    const rng = random("rest");
    stage.solid(hills(rng));
    for (let round = 0; round < scaled(60); round++) {
      stage.dropAt(rng.range(20, 380), 0);
      stage.repeat(5, 0, 2, options);
      stage.repeat(3, 0, 2, options, (movement, shift) => {
        onGround(movement);
        assertAt(shift, 0, 0, 1e-9);
      });
    }
  });

  testEachCharacter(
    "a character falls into a crater dug under it, and climbs out when it is filled",
    (stage) => {
      const terrain = paint(200, 100, (_, row) => row >= 20);
      stage.solid(terrain);
      stage.dropAt(100, 0);
      terrain.erase(circle(40), P(100, 20));
      stage.repeat(30, 0, 3, options);
      assertNear(stage.y, 60, 1.01);
      terrain.fill(circle(9), P(100, 64));
      stage.move(0, 3, options);
      assert.ok(stage.y < 60);
    },
  );
});
