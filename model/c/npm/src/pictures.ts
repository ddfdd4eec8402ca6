import { read } from "#read";

import type { Frame, Rect } from "./types.js";

/** Fetches a pack's pictures, has each checked against the bundle, and paints them. */
export class Pictures {
    private readonly loading = new Map<string, Promise<ImageBitmap>>();
    private readonly loaded = new Map<string, ImageBitmap>();
    private readonly portraits = new Map<string, string>();
    private readonly wanted = new WeakMap<HTMLElement, string | undefined>();

    constructor(
        private readonly folder: URL,
        private readonly checksums: Record<string, string>,
        private readonly check: (path: string, bytes: Uint8Array) => void,
    ) {}

    /** With its checksum, so that no cache gives the picture of an older bundle. */
    url(path: string): string {
        const url = new URL(path.split("/").map(encodeURIComponent).join("/"), this.folder);
        if (Object.hasOwn(this.checksums, path)) url.searchParams.set("v", this.checksums[path]);
        return url.href;
    }

    load(path: string): Promise<ImageBitmap> {
        const fetchAndCheck = async () => {
            const bytes = await read(new URL(this.url(path)));
            this.check(path, bytes);
            const picture = await createImageBitmap(new Blob([bytes]));
            this.loaded.set(path, picture);
            return picture;
        };
        if (!this.loading.has(path)) {
            const picture = fetchAndCheck();
            this.loading.set(path, picture);
            // It may be tried again, but not on every frame.
            picture.catch(() => setTimeout(() => this.loading.delete(path), 5000));
        }
        return this.loading.get(path)!;
    }

    async applyPortrait(
        element: HTMLElement,
        portrait: { picture: string; from: Rect } | null,
        size: number,
    ): Promise<void> {
        const path = portrait?.picture;
        const show = () => {
            const url = this.portraits.get(this.wanted.get(element) ?? "");
            element.style.backgroundImage = url ? `url(${url})` : "none";
        };
        const side = `${size}px`;
        Object.assign(element.style, {
            width: side,
            height: side,
            backgroundSize: "100% 100%",
            imageRendering: "pixelated",
        });
        // A list may give the element to someone else before the picture is here.
        this.wanted.set(element, path);
        show();
        if (!path || this.portraits.has(path)) return;
        const sheet = await this.load(path);
        const { x, y, width, height } = portrait.from;
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        canvas.getContext("2d")!.drawImage(sheet, -x, -y);
        this.portraits.set(path, canvas.toDataURL());
        show();
    }

    /** Leaves out a picture until it is here. One that fails is an unhandled rejection. */
    draw(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, frame: Frame): void {
        context.save();
        context.imageSmoothingEnabled = false;
        for (const { picture, from, to, opacity } of frame.sprites) {
            const image = this.loaded.get(picture);
            if (!image && !this.loading.has(picture)) this.load(picture).then();
            if (!image) continue;
            context.globalAlpha = opacity / 255;
            const { width, height } = from.width > 0 ? from : image;
            context.drawImage(image, from.x, from.y, width, height, to.x, to.y, to.width, to.height);
        }
        context.restore();
    }
}
