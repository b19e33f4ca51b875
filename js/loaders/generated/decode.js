// Generated from @exodus/bytes by `make`. Do not edit.
// @ts-nocheck
/*! @exodus/bytes 1.16.0

MIT License

Copyright (c) 2024-2025 Exodus Movement

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&x instanceof
SharedArrayBuffer)return true;if(!x||typeof x.byteLength!=="number")return false;const s=Object.prototype.toString.
call(x);return s==="[object ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function fromSource(x){if(x instanceof
Uint8Array)return x;if(ArrayBuffer.isView(x))return new Uint8Array(x.buffer,x.byteOffset,x.byteLength);if(isAnyArrayBuffer(
x)){if("detached"in x)return x.detached===true?new Uint8Array:new Uint8Array(x);try{return new Uint8Array(x)}catch{
return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferVi\
ew")}function getBOMEncoding(input){const u8=fromSource(input);if(u8.length>=3&&u8[0]===239&&u8[1]===187&&u8[2]===
191)return"utf-8";if(u8.length<2)return null;if(u8[0]===255&&u8[1]===254)return"utf-16le";if(u8[0]===254&&u8[1]===
255)return"utf-16be";return null}var{TextDecoder,TextEncoder,TextDecoderStream,TextEncoderStream}=globalThis;function normalizeEncoding(label){if(label==="utf-8"||label==="utf8"||label==="UTF-8"||label==="UTF8")return"u\
tf-8";if(label==="windows-1252"||label==="ascii"||label==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.
test(label))return null;const l=`${label}`.trim().toLowerCase();try{return new TextDecoder(l).encoding}catch{}
if(l==="x-user-defined")return l;if(l==="replacement"||l==="csiso2022kr"||l==="hz-gb-2312"||l==="iso-2022-cn"||
l==="iso-2022-cn-ext"||l==="iso-2022-kr"){return"replacement"}return null}function legacyHookDecode(input,fallbackEncoding="\
utf-8"){const enc=getBOMEncoding(input)??normalizeEncoding(fallbackEncoding);if(enc==="replacement")return input.
byteLength>0?"\uFFFD":"";return new TextDecoder(enc).decode(input)}export{legacyHookDecode};
