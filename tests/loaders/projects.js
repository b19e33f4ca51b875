// Small LDtk projects for tests.

export const [WALL, LADDER, LEDGE] = [1, 2, 3];

const valuesOf = (...names) => names.map((identifier, i) => ({ value: i + 1, identifier, groupUid: 0 }));

const DEFINITIONS = {
  layers: [
    { uid: 1, identifier: "Ground", intGridValues: valuesOf("wall", "ladder", "ledge").reverse() },
    { uid: 2, identifier: "Things" },
    { uid: 3, identifier: "Art", tilePivotX: 0, tilePivotY: 0 },
    {
      uid: 4,
      identifier: "Zones",
      intGridValues: [
        { value: 1, identifier: "water", groupUid: 1 },
        { value: 2, identifier: "One_way_left" },
      ],
      intGridValuesGroups: [{ uid: 1, identifier: "Sensor" }],
    },
    { uid: 5, identifier: "Trees", tilePivotX: 0.5, tilePivotY: 1 },
  ],
  tilesets: [
    {
      uid: 10,
      identifier: "Cave",
      tileGridSize: 16,
      enumTags: [
        { enumValueId: "Spikes", tileIds: [5] },
        { enumValueId: "OneWay", tileIds: [6] },
      ],
      customData: [
        { tileId: 5, data: '{"sensor": true, "damage": 3}' },
        { tileId: 0, data: "{plain" },
      ],
    },
    { uid: 11, identifier: "Large", tileGridSize: 32 },
  ],
  entities: [{ uid: 20, identifier: "Hero", width: 8, height: 24, pivotX: 0.5, pivotY: 1 }],
};

const layerOf = (__type, name, rest) => ({
  __type,
  __identifier: name,
  layerDefUid: DEFINITIONS.layers.find(({ identifier }) => identifier === name).uid,
  __cWid: 4,
  __cHei: 2,
  __gridSize: 16,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  ...rest,
});

/** The top row of a layer of 4 x 2 cells. */
export const intGrid = (row, name = "Ground", rest = {}) =>
  layerOf("IntGrid", name, { intGridCsv: Array.from({ length: 8 }, (_, i) => row[i] ?? 0), ...rest });

/** Each tile is `[x, y, id, flips]`, from the lowest up. */
export const tiles = (placed, name = "Art", rest = {}) => {
  const list = placed.map(([x, y, t, f = 0]) => ({ px: [x, y], t, f }));
  return layerOf("Tiles", name, { __tilesetDefUid: 10, gridTiles: list, autoLayerTiles: list, ...rest });
};

export const entities = (entityInstances, rest) =>
  layerOf("Entities", "Things", { entityInstances, ...rest });

export const fieldList = (values) =>
  Object.entries(values).map(([__identifier, __value]) => ({ __identifier, __value }));

export const hero = (rest) => ({
  __identifier: "Hero",
  defUid: 20,
  px: [20, 30],
  width: 10,
  height: 20,
  __pivot: [0.5, 1],
  ...rest,
});

export const level = (identifier, layerInstances, rest = {}) => ({
  identifier,
  iid: `iid of ${identifier}`,
  worldX: 0,
  worldY: 0,
  pxWid: 64,
  pxHei: 32,
  layerInstances,
  ...rest,
});

export const project = (levels, rest = {}) => ({
  jsonVersion: "1.5.3",
  defaultGridSize: 16,
  worldLayout: "Free",
  worlds: [],
  defs: DEFINITIONS,
  levels,
  ...rest,
});

/** A project of one level. */
export const projectOf = (...layers) => project([level("One", layers)]);
