// OpenFL's classes, which it publishes as CommonJS.
exports.BitmapData = require("openfl/lib/openfl/display/BitmapData").default;
exports.Point = require("openfl/lib/openfl/geom/Point").default;
