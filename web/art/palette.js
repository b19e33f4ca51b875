// The colours of every scene. A ramp runs from dark to light.

export const ink = {
  night: "#14162e",
  deep: "#0c0d1f",
  line: "#2c3060",
  mist: "#9aa0d6",
  paper: "#f8f1e1",
  red: "#ff5a4a",
  blue: "#3f8cff",
  green: "#3ddc84",
  gold: "#ffcf4d",
  violet: "#b07cff",
  cyan: "#5fe3f0",
  orange: "#ff9440",
  pink: "#ff6fb1",
};

export const ramps = {
  gold: ["#a8562c", "#dd8f35", "#ffcf4d", "#fff0a8"],
  blue: ["#23348c", "#2b5fd9", "#3f8cff", "#9fd4ff"],
  violet: ["#38246b", "#6440ad", "#b07cff", "#e3ccff"],
  stone: ["#282b4f", "#42477a", "#6a70a8", "#a9aedb"],
  fire: ["#b3273b", "#ff5a4a", "#ff9440", "#ffcf4d", "#fffbe0"],
};
