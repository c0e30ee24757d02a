export const id = 99;
export const ids = [99];
export const modules = {

/***/ 3099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5919);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3161);



async function serve(port) {
    for await (const [files] of (0,node_events__WEBPACK_IMPORTED_MODULE_0__.on)(port, 'message'))
        port.postMessage(await (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .answer */ .Z)(files));
}
if (node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.parentPort)
    void serve(node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.parentPort);


/***/ })

};
