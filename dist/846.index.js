export const id = 846;
export const ids = [846];
export const modules = {

/***/ 9321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBadge: () => (/* binding */ renderBadge)
/* harmony export */ });
/* harmony import */ var hast_util_to_html__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25);
/* harmony import */ var hastscript__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4137);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);



const LABEL = 'defense in depth';
const COLOURS = { Minimal: '#b0231b', Moderate: '#8a6100', Strong: '#2c7a2c', Hardened: '#0f6b54' };
const GREY = '#5f6975';
const HEIGHT = 20;
const PADDING = 7;
const CHARACTER_WIDTH = 6;
const widthOf = (text) => text.length * CHARACTER_WIDTH + 2 * PADDING;
function half(text, x, fill) {
    const width = widthOf(text);
    const fit = { textLength: width - 2 * PADDING, lengthAdjust: 'spacingAndGlyphs' };
    return [(0,hastscript__WEBPACK_IMPORTED_MODULE_1__.s)('rect', { x, width, height: HEIGHT, fill }), (0,hastscript__WEBPACK_IMPORTED_MODULE_1__.s)('text', { x: x + PADDING, y: 14, ...fit }, text)];
}
function renderBadge({ score, band }) {
    const value = score === null || band === null ? 'not scored' : `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(score)}/10 ${band.toLowerCase()}`;
    const size = { width: widthOf(LABEL) + widthOf(value), height: HEIGHT };
    const badge = (0,hastscript__WEBPACK_IMPORTED_MODULE_1__.s)('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, role: 'img' }, (0,hastscript__WEBPACK_IMPORTED_MODULE_1__.s)('title', `${LABEL}: ${value}`), (0,hastscript__WEBPACK_IMPORTED_MODULE_1__.s)('clipPath', { id: 'corners' }, (0,hastscript__WEBPACK_IMPORTED_MODULE_1__.s)('rect', { ...size, rx: 3 })), (0,hastscript__WEBPACK_IMPORTED_MODULE_1__.s)('g', { clipPath: 'url(#corners)', fill: '#fff', fontFamily: 'Verdana,DejaVu Sans,sans-serif', fontSize: 11 }, half(LABEL, 0, '#39424e'), half(value, widthOf(LABEL), band === null ? GREY : COLOURS[band])));
    return `${(0,hast_util_to_html__WEBPACK_IMPORTED_MODULE_2__/* .toHtml */ .V)(badge, { space: 'svg' })}\n`;
}


/***/ }),

/***/ 950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ zwitch)
/* harmony export */ });
/**
 * @callback Handler
 *   Handle a value, with a certain ID field set to a certain value.
 *   The ID field is passed to `zwitch`, and it’s value is this function’s
 *   place on the `handlers` record.
 * @param {...any} parameters
 *   Arbitrary parameters passed to the zwitch.
 *   The first will be an object with a certain ID field set to a certain value.
 * @returns {any}
 *   Anything!
 */

/**
 * @callback UnknownHandler
 *   Handle values that do have a certain ID field, but it’s set to a value
 *   that is not listed in the `handlers` record.
 * @param {unknown} value
 *   An object with a certain ID field set to an unknown value.
 * @param {...any} rest
 *   Arbitrary parameters passed to the zwitch.
 * @returns {any}
 *   Anything!
 */

/**
 * @callback InvalidHandler
 *   Handle values that do not have a certain ID field.
 * @param {unknown} value
 *   Any unknown value.
 * @param {...any} rest
 *   Arbitrary parameters passed to the zwitch.
 * @returns {void|null|undefined|never}
 *   This should crash or return nothing.
 */

/**
 * @template {InvalidHandler} [Invalid=InvalidHandler]
 * @template {UnknownHandler} [Unknown=UnknownHandler]
 * @template {Record<string, Handler>} [Handlers=Record<string, Handler>]
 * @typedef Options
 *   Configuration (required).
 * @property {Invalid} [invalid]
 *   Handler to use for invalid values.
 * @property {Unknown} [unknown]
 *   Handler to use for unknown values.
 * @property {Handlers} [handlers]
 *   Handlers to use.
 */

const own = {}.hasOwnProperty

/**
 * Handle values based on a field.
 *
 * @template {InvalidHandler} [Invalid=InvalidHandler]
 * @template {UnknownHandler} [Unknown=UnknownHandler]
 * @template {Record<string, Handler>} [Handlers=Record<string, Handler>]
 * @param {string} key
 *   Field to switch on.
 * @param {Options<Invalid, Unknown, Handlers>} [options]
 *   Configuration (required).
 * @returns {{unknown: Unknown, invalid: Invalid, handlers: Handlers, (...parameters: Parameters<Handlers[keyof Handlers]>): ReturnType<Handlers[keyof Handlers]>, (...parameters: Parameters<Unknown>): ReturnType<Unknown>}}
 */
function zwitch(key, options) {
  const settings = options || {}

  /**
   * Handle one value.
   *
   * Based on the bound `key`, a respective handler will be called.
   * If `value` is not an object, or doesn’t have a `key` property, the special
   * “invalid” handler will be called.
   * If `value` has an unknown `key`, the special “unknown” handler will be
   * called.
   *
   * All arguments, and the context object, are passed through to the handler,
   * and it’s result is returned.
   *
   * @this {unknown}
   *   Any context object.
   * @param {unknown} [value]
   *   Any value.
   * @param {...unknown} parameters
   *   Arbitrary parameters passed to the zwitch.
   * @property {Handler} invalid
   *   Handle for values that do not have a certain ID field.
   * @property {Handler} unknown
   *   Handle values that do have a certain ID field, but it’s set to a value
   *   that is not listed in the `handlers` record.
   * @property {Handlers} handlers
   *   Record of handlers.
   * @returns {unknown}
   *   Anything.
   */
  function one(value, ...parameters) {
    /** @type {Handler|undefined} */
    let fn = one.invalid
    const handlers = one.handlers

    if (value && own.call(value, key)) {
      // @ts-expect-error Indexable.
      const id = String(value[key])
      // @ts-expect-error Indexable.
      fn = own.call(handlers, id) ? handlers[id] : one.unknown
    }

    if (fn) {
      return fn.call(this, value, ...parameters)
    }
  }

  one.handlers = settings.handlers || {}
  one.invalid = settings.invalid
  one.unknown = settings.unknown

  // @ts-expect-error: matches!
  return one
}


/***/ })

};
