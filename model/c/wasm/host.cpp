// What JavaScript needs beyond maeul.h: it cannot make a function pointer, so it gives its files through imports.

#include <maeul.h>

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("host"), import_name(name)))
#else
#define IMPORTED(name)
#endif

extern "C" {

IMPORTED("read") int32_t hostRead(void* user, const char* path, const void** bytes, size_t* size);
IMPORTED("list") int32_t hostList(void* user, const char* folder, const void** bytes, size_t* size);

MAEUL_API maeul_status maeul_pack_from_host(const char* languages, maeul_pack** pack) {
    const maeul_assets assets{nullptr, hostRead, hostList};
    return maeul_pack_open(&assets, languages, pack);
}
}
