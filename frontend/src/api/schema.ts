// Generated from the server's OpenAPI file by `npm run types`.

export interface paths {
    "/api/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find and read every line of a page, and pair dishes with prices. */
        post: {
            parameters: {
                query?: {
                    page?: number;
                    direction?: "auto" | "horizontal" | "vertical";
                    script?: "print" | "handwriting";
                    denoise?: "auto" | "on" | "off";
                    words?: string;
                    format?: "json" | "text" | "jsonl" | "csv" | "hocr" | "alto" | "pdf";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        image: string;
                        /**
                         * Page
                         * @description Of a PDF or TIFF.
                         * @default 1
                         */
                        page?: number;
                        /**
                         * Direction
                         * @default auto
                         * @enum {string}
                         */
                        direction?: "auto" | "horizontal" | "vertical";
                        /**
                         * Script
                         * @default print
                         * @enum {string}
                         */
                        script?: "print" | "handwriting";
                        /**
                         * Denoise
                         * @default auto
                         * @enum {string}
                         */
                        denoise?: "auto" | "on" | "off";
                        /**
                         * Words
                         * @description Names that settle doubtful characters, one a line.
                         * @default
                         */
                        words?: string;
                        /**
                         * Format
                         * @default json
                         * @enum {string}
                         */
                        format?: "json" | "text" | "jsonl" | "csv" | "hocr" | "alto" | "pdf";
                    };
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Successful response */
                200: {
                    headers: {
                        /** @description How many pages the file has. */
                        "X-Page-Count"?: number;
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PageReading"];
                        "text/plain": string;
                        "application/x-ndjson": string;
                        "text/csv": string;
                        "text/html": string;
                        "application/xml": string;
                        "application/pdf": string;
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Answers once the models are warm. */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Successful response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Health"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Export a page with its corrections. A PDF needs the image too, so it is asked for as multipart. */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": components["schemas"]["ExportRequest"];
                    "multipart/form-data": components["schemas"]["ExportRequest"];
                };
            };
            responses: {
                /** @description Successful response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PageReading"];
                        "text/plain": string;
                        "application/x-ndjson": string;
                        "text/csv": string;
                        "text/html": string;
                        "application/xml": string;
                        "application/pdf": string;
                    };
                };
                /** @description Validation error */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ValidationError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/predict": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read one line of text. */
        post: {
            parameters: {
                query?: {
                    direction?: "auto" | "horizontal" | "vertical";
                    script?: "print" | "handwriting";
                    denoise?: "auto" | "on" | "off";
                    words?: string;
                    quad?: string;
                    mode?: "auto" | "fgk" | "primed" | "bwt";
                    format?: "json" | "text";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        image: string;
                        /**
                         * Direction
                         * @default auto
                         * @enum {string}
                         */
                        direction?: "auto" | "horizontal" | "vertical";
                        /**
                         * Script
                         * @default print
                         * @enum {string}
                         */
                        script?: "print" | "handwriting";
                        /**
                         * Denoise
                         * @default auto
                         * @enum {string}
                         */
                        denoise?: "auto" | "on" | "off";
                        /**
                         * Words
                         * @description Names that settle doubtful characters, one a line.
                         * @default
                         */
                        words?: string;
                        /**
                         * Quad
                         * @description JSON: four [x, y] corners, clockwise from the text's top left.
                         * @default
                         */
                        quad?: string;
                        /**
                         * Mode
                         * @description How to compress the text.
                         * @default auto
                         * @enum {string}
                         */
                        mode?: "auto" | "fgk" | "primed" | "bwt";
                        /**
                         * Format
                         * @default json
                         * @enum {string}
                         */
                        format?: "json" | "text";
                    };
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Successful response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Prediction"];
                        "text/plain": string;
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A page as a JPEG, in the pixels that its reading's coordinates refer to. */
        post: {
            parameters: {
                query?: {
                    page?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        image: string;
                        /**
                         * Page
                         * @description Of a PDF or TIFF.
                         * @default 1
                         */
                        page?: number;
                    };
                    "application/octet-stream": string;
                };
            };
            responses: {
                /** @description Successful response */
                200: {
                    headers: {
                        /** @description How many pages the file has. */
                        "X-Page-Count"?: number;
                        [name: string]: unknown;
                    };
                    content: {
                        "image/jpeg": components["schemas"]["GeneratedSchema"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/compress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Compress text, decompress it again, and give the figures. */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": components["schemas"]["CompressRequest"];
                };
            };
            responses: {
                /** @description Successful response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Compression"];
                    };
                };
                /** @description Validation error */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ValidationError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/decompress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decompress a message. */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": components["schemas"]["DecompressRequest"];
                };
            };
            responses: {
                /** @description Successful response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Decompression"];
                    };
                };
                /** @description Validation error */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ValidationError"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Char
         * @description One character of a line; `top` holds the five likeliest readings of its place, best first.
         */
        "PageReading.Char": {
            /** Char */
            char: string;
            /** Confidence */
            confidence: number;
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /** Top */
            top: components["schemas"]["PageReading.Guess"][];
        };
        /**
         * Guess
         * @description A character and its probability. In a window, an empty `char` means that none is centred there.
         */
        "PageReading.Guess": {
            /** Char */
            char: string;
            /** P */
            p: number;
        };
        /**
         * Item
         * @description A dish and its price; `lines` are indexes into the page's lines.
         */
        "PageReading.Item": {
            /** Name */
            name: string;
            /** Price */
            price: number;
            /** Lines */
            lines: number[];
        };
        /**
         * Line
         * @description A row or column of text; `confidence` is the chance that the whole text is right.
         */
        "PageReading.Line": {
            /** Text */
            text: string;
            /** Confidence */
            confidence: number;
            /**
             * Direction
             * @enum {string}
             */
            direction: "horizontal" | "vertical";
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /** Chars */
            chars: components["schemas"]["PageReading.Char"][];
            /** Warnings */
            warnings: string[];
        };
        /** PageReading */
        PageReading: {
            /** File */
            file: string | null;
            /** Page */
            page: number;
            /** Width */
            width: number;
            /** Height */
            height: number;
            /** Text */
            text: string;
            /**
             * Lines
             * @description In reading order.
             */
            lines: components["schemas"]["PageReading.Line"][];
            /** Items */
            items: components["schemas"]["PageReading.Item"][];
        };
        /** Health */
        Health: {
            /** Status */
            status: string;
            /** Version */
            version: string;
        };
        ValidationError: {
            /** Problem */
            error: {
                /** Code */
                code: string;
                /** Message */
                message: string;
            };
        };
        /** EditedChar */
        "ExportRequest.EditedChar": {
            /** Char */
            char: string;
            /**
             * Confidence
             * @default 1
             */
            confidence?: number;
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /**
             * Top
             * @default []
             */
            top?: components["schemas"]["ExportRequest.EditedGuess"][];
        };
        /** EditedGuess */
        "ExportRequest.EditedGuess": {
            /** Char */
            char: string;
            /** P */
            p: number;
        };
        /** EditedItem */
        "ExportRequest.EditedItem": {
            /** Name */
            name: string;
            /** Price */
            price: number;
            /**
             * Lines
             * @default []
             */
            lines?: number[];
        };
        /** EditedLine */
        "ExportRequest.EditedLine": {
            /** Text */
            text: string;
            /**
             * Confidence
             * @default 1
             */
            confidence?: number;
            /**
             * Direction
             * @default horizontal
             * @enum {string}
             */
            direction?: "horizontal" | "vertical";
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /**
             * Chars
             * @description Dropped unless they spell `text`.
             * @default []
             */
            chars?: components["schemas"]["ExportRequest.EditedChar"][];
            /**
             * Warnings
             * @default []
             */
            warnings?: string[];
        };
        /**
         * EditedPage
         * @description A Page. Its `text` is made anew from its lines.
         */
        "ExportRequest.EditedPage": {
            /**
             * File
             * @default null
             */
            file?: string | null;
            /**
             * Page
             * @default 1
             */
            page?: number;
            /** Width */
            width: number;
            /** Height */
            height: number;
            /** Lines */
            lines: components["schemas"]["ExportRequest.EditedLine"][];
            /**
             * Items
             * @description Leave it out to have dishes and prices paired anew.
             * @default null
             */
            items?: components["schemas"]["ExportRequest.EditedItem"][] | null;
        };
        /** ExportRequest */
        ExportRequest: {
            page: components["schemas"]["ExportRequest.EditedPage"];
            /**
             * Format
             * @enum {string}
             */
            format: "json" | "text" | "jsonl" | "csv" | "hocr" | "alto" | "pdf";
            /**
             * Image
             * Format: binary
             * @description Multipart only, for a PDF: the file that was read, or its preview.
             * @default null
             */
            image?: string;
        };
        /**
         * Char
         * @description One character of a line; `top` holds the five likeliest readings of its place, best first.
         */
        "Prediction.Char": {
            /** Char */
            char: string;
            /** Confidence */
            confidence: number;
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /** Top */
            top: components["schemas"]["Prediction.Guess"][];
        };
        /** Compression */
        "Prediction.Compression": {
            /**
             * Mode
             * @enum {string}
             */
            mode: "auto" | "fgk" | "primed" | "bwt";
            /**
             * Method
             * @description What the message holds: `auto`'s choice, or `stored` if coding did not pay.
             * @enum {string}
             */
            method: "stored" | "fgk" | "primed" | "bwt";
            /**
             * Data
             * @description The message, in base64.
             */
            data: string;
            /** Decoded */
            decoded: string;
            /** Lossless */
            lossless: boolean;
            /** Original Bytes */
            original_bytes: number;
            /**
             * Compressed Bytes
             * @description Every header counted.
             */
            compressed_bytes: number;
            /** Ratio */
            ratio: number;
            /**
             * Entropy
             * @description H: the order-0 entropy of the text's UTF-8, in bits per byte.
             */
            entropy: number;
            /**
             * Mean Code Length
             * @description L: the payload's bits per byte, without headers or padding.
             */
            mean_code_length: number;
            /**
             * Efficiency
             * @description H / L, which modes that use context can take past 1.
             */
            efficiency: number;
            /**
             * Codes
             * @description With `explain`: each symbol in turn.
             * @default null
             */
            codes?: components["schemas"]["Prediction.SymbolCode"][] | null;
            /** @description The same for the classic mode. */
            fgk: components["schemas"]["Prediction.Figures"];
            /**
             * Trees
             * @description With `explain`: the FGK tree after each of the first 96 bytes, root first.
             * @default null
             */
            trees?: components["schemas"]["Prediction.TreeNode"][][] | null;
        };
        /** CropRead */
        "Prediction.CropRead": {
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /** Width */
            width: number;
            /** Height */
            height: number;
        };
        /** Failure */
        "Prediction.Failure": {
            error: components["schemas"]["Prediction.Problem"];
        };
        /** Figures */
        "Prediction.Figures": {
            /**
             * Mode
             * @enum {string}
             */
            mode: "auto" | "fgk" | "primed" | "bwt";
            /**
             * Method
             * @description What the message holds: `auto`'s choice, or `stored` if coding did not pay.
             * @enum {string}
             */
            method: "stored" | "fgk" | "primed" | "bwt";
            /**
             * Data
             * @description The message, in base64.
             */
            data: string;
            /** Decoded */
            decoded: string;
            /** Lossless */
            lossless: boolean;
            /** Original Bytes */
            original_bytes: number;
            /**
             * Compressed Bytes
             * @description Every header counted.
             */
            compressed_bytes: number;
            /** Ratio */
            ratio: number;
            /**
             * Entropy
             * @description H: the order-0 entropy of the text's UTF-8, in bits per byte.
             */
            entropy: number;
            /**
             * Mean Code Length
             * @description L: the payload's bits per byte, without headers or padding.
             */
            mean_code_length: number;
            /**
             * Efficiency
             * @description H / L, which modes that use context can take past 1.
             */
            efficiency: number;
            /**
             * Codes
             * @description With `explain`: each symbol in turn.
             * @default null
             */
            codes?: components["schemas"]["Prediction.SymbolCode"][] | null;
        };
        /**
         * Guess
         * @description A character and its probability. In a window, an empty `char` means that none is centred there.
         */
        "Prediction.Guess": {
            /** Char */
            char: string;
            /** P */
            p: number;
        };
        /**
         * Peak
         * @description A window at which a character is centred.
         */
        "Prediction.Peak": {
            /** Position */
            position: number;
            /** Char */
            char: string;
            /** P */
            p: number;
        };
        /** Problem */
        "Prediction.Problem": {
            /** Code */
            code: string;
            /** Message */
            message: string;
        };
        /**
         * Readings
         * @description Each method's own text.
         */
        "Prediction.Readings": {
            /** Sequence */
            sequence: string;
            /** Window */
            window: string;
            /** Segments */
            segments: string;
        };
        /**
         * Segment
         * @description A patch of ink taken for one character.
         */
        "Prediction.Segment": {
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /** Top */
            top: components["schemas"]["Prediction.Guess"][];
        };
        /** SymbolCode */
        "Prediction.SymbolCode": {
            /**
             * Symbol
             * @description A character; a byte of one, in hex; or in `bwt` a run or the row number.
             */
            symbol: string;
            /**
             * Size
             * @description How many bytes of the text it stands for.
             */
            size: number;
            /**
             * Code
             * @description Its bits. In `fgk` a new byte's are the NYT code and 8 raw bits.
             */
            code: string;
            /**
             * Bits Per Symbol
             * @description The mean so far.
             */
            bits_per_symbol: number;
            /**
             * Bits Per Byte
             * @description The mean so far, which ends at `mean_code_length`.
             */
            bits_per_byte: number;
        };
        /** TreeNode */
        "Prediction.TreeNode": {
            /** Weight */
            weight: number;
            /**
             * Byte
             * @description Null in an inner node and in the NYT leaf.
             */
            byte: number | null;
            /**
             * Children
             * @description Indexes into the tree's nodes for bits 0 and 1; empty in a leaf.
             */
            children: number[];
        };
        /**
         * Window
         * @description One step of the sliding window; `position` is its centre, in pixels along the rectified crop.
         */
        "Prediction.Window": {
            /** Position */
            position: number;
            /** Top */
            top: components["schemas"]["Prediction.Guess"][];
        };
        /** Prediction */
        Prediction: {
            /** Text */
            text: string;
            /**
             * Confidence
             * @description The chance that the whole text is right.
             */
            confidence: number;
            /**
             * Direction
             * @enum {string}
             */
            direction: "horizontal" | "vertical";
            /** Quad */
            quad: [
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ],
                [
                    number,
                    number
                ]
            ];
            /** Chars */
            chars: components["schemas"]["Prediction.Char"][];
            /**
             * Warnings
             * @description Codes: `several_lines`.
             */
            warnings: string[];
            /** @description The rectified crop that was read: the line as found inside the one sent. */
            crop: components["schemas"]["Prediction.CropRead"];
            /** Windows */
            windows: components["schemas"]["Prediction.Window"][];
            /** Peaks */
            peaks: components["schemas"]["Prediction.Peak"][];
            /** Segments */
            segments: components["schemas"]["Prediction.Segment"][];
            readings: components["schemas"]["Prediction.Readings"];
            /**
             * Original
             * @description A PNG data URL of the crop as the reader takes it: grey, 32 pixels thick.
             */
            original: string;
            /**
             * Denoised
             * @description The same after the denoiser.
             */
            denoised: string;
            /**
             * Compression
             * @description A failure only if a separate service does not answer.
             */
            compression: components["schemas"]["Prediction.Compression"] | components["schemas"]["Prediction.Failure"];
            /** Timings Ms */
            timings_ms: {
                [key: string]: number;
            };
        };
        GeneratedSchema: Record<string, never>;
        /** Figures */
        "Compression.Figures": {
            /**
             * Mode
             * @enum {string}
             */
            mode: "auto" | "fgk" | "primed" | "bwt";
            /**
             * Method
             * @description What the message holds: `auto`'s choice, or `stored` if coding did not pay.
             * @enum {string}
             */
            method: "stored" | "fgk" | "primed" | "bwt";
            /**
             * Data
             * @description The message, in base64.
             */
            data: string;
            /** Decoded */
            decoded: string;
            /** Lossless */
            lossless: boolean;
            /** Original Bytes */
            original_bytes: number;
            /**
             * Compressed Bytes
             * @description Every header counted.
             */
            compressed_bytes: number;
            /** Ratio */
            ratio: number;
            /**
             * Entropy
             * @description H: the order-0 entropy of the text's UTF-8, in bits per byte.
             */
            entropy: number;
            /**
             * Mean Code Length
             * @description L: the payload's bits per byte, without headers or padding.
             */
            mean_code_length: number;
            /**
             * Efficiency
             * @description H / L, which modes that use context can take past 1.
             */
            efficiency: number;
            /**
             * Codes
             * @description With `explain`: each symbol in turn.
             * @default null
             */
            codes?: components["schemas"]["Compression.SymbolCode"][] | null;
        };
        /** SymbolCode */
        "Compression.SymbolCode": {
            /**
             * Symbol
             * @description A character; a byte of one, in hex; or in `bwt` a run or the row number.
             */
            symbol: string;
            /**
             * Size
             * @description How many bytes of the text it stands for.
             */
            size: number;
            /**
             * Code
             * @description Its bits. In `fgk` a new byte's are the NYT code and 8 raw bits.
             */
            code: string;
            /**
             * Bits Per Symbol
             * @description The mean so far.
             */
            bits_per_symbol: number;
            /**
             * Bits Per Byte
             * @description The mean so far, which ends at `mean_code_length`.
             */
            bits_per_byte: number;
        };
        /** TreeNode */
        "Compression.TreeNode": {
            /** Weight */
            weight: number;
            /**
             * Byte
             * @description Null in an inner node and in the NYT leaf.
             */
            byte: number | null;
            /**
             * Children
             * @description Indexes into the tree's nodes for bits 0 and 1; empty in a leaf.
             */
            children: number[];
        };
        /** Compression */
        Compression: {
            /**
             * Mode
             * @enum {string}
             */
            mode: "auto" | "fgk" | "primed" | "bwt";
            /**
             * Method
             * @description What the message holds: `auto`'s choice, or `stored` if coding did not pay.
             * @enum {string}
             */
            method: "stored" | "fgk" | "primed" | "bwt";
            /**
             * Data
             * @description The message, in base64.
             */
            data: string;
            /** Decoded */
            decoded: string;
            /** Lossless */
            lossless: boolean;
            /** Original Bytes */
            original_bytes: number;
            /**
             * Compressed Bytes
             * @description Every header counted.
             */
            compressed_bytes: number;
            /** Ratio */
            ratio: number;
            /**
             * Entropy
             * @description H: the order-0 entropy of the text's UTF-8, in bits per byte.
             */
            entropy: number;
            /**
             * Mean Code Length
             * @description L: the payload's bits per byte, without headers or padding.
             */
            mean_code_length: number;
            /**
             * Efficiency
             * @description H / L, which modes that use context can take past 1.
             */
            efficiency: number;
            /**
             * Codes
             * @description With `explain`: each symbol in turn.
             * @default null
             */
            codes?: components["schemas"]["Compression.SymbolCode"][] | null;
            /** @description The same for the classic mode. */
            fgk: components["schemas"]["Compression.Figures"];
            /**
             * Trees
             * @description With `explain`: the FGK tree after each of the first 96 bytes, root first.
             * @default null
             */
            trees?: components["schemas"]["Compression.TreeNode"][][] | null;
        };
        /** CompressRequest */
        CompressRequest: {
            /**
             * Text
             * @description At most 1,048,576 bytes as UTF-8.
             */
            text: string;
            /**
             * Mode
             * @default auto
             * @enum {string}
             */
            mode?: "auto" | "fgk" | "primed" | "bwt";
            /**
             * Explain
             * @description Adds `codes` and `trees`, for 4096 bytes at most.
             * @default false
             */
            explain?: boolean;
        };
        /** Decompression */
        Decompression: {
            /** Text */
            text: string;
        };
        /** DecompressRequest */
        DecompressRequest: {
            /**
             * Data
             * @description Base64 of a message or a file that holds at most 1,048,576 bytes.
             */
            data: string;
            /**
             * Mode
             * @description Only the classic format, `fgk`, has to be named.
             * @default auto
             * @enum {string}
             */
            mode?: "auto" | "fgk" | "primed" | "bwt";
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
