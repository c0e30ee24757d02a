export const id = 99;
export const ids = [99];
export const modules = {

/***/ 3161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ answer)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4346);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(914);
/* harmony import */ var _time_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6250);




async function answer(files) {
    for (const grammar of new Set(files.flatMap(([path]) => (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .grammarOf */ .Le)(path) ?? [])))
        await (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .loadGrammar */ .o)(grammar);
    let current = '';
    const outcomeOf = ([path, text]) => {
        try {
            return (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .xS)((current = path), text);
        }
        catch (error) {
            if (error instanceof _index_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
                return error.message;
            throw error;
        }
    };
    try {
        return {
            outcomes: (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .inTime */ .R)(() => current, () => files.map(outcomeOf)),
        };
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotAssess */ .m)
            return { refusal: error.message };
        throw error;
    }
}


/***/ }),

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
