// The Makefile's name for bundle-libraries.js.
import "./bundle-libraries.js";
