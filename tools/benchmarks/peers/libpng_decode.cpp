// libpng_decode FOLDER: decodes each PNG in a folder to RGBA, and prints how many there were.
// libpng ends the process on a damaged file.

#include <png.h>

#include <cstdio>
#include <filesystem>
#include <vector>

namespace {

void decode(std::FILE* file, std::vector<png_byte>& pixels) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_update_info(png, info);

    const std::size_t rowSize = png_get_rowbytes(png, info);
    const std::size_t rows = png_get_image_height(png, info);
    if (pixels.size() < rows * rowSize)
        pixels.resize(rows * rowSize);
    for (std::size_t row = 0; row < rows; ++row)
        png_read_row(png, &pixels[row * rowSize], nullptr);
    png_destroy_read_struct(&png, &info, nullptr);
}

} // namespace

int main(int count, char** arguments) {
    if (count != 2)
        return 2;
    std::vector<png_byte> pixels;
    int decoded = 0;
    for (const auto& entry : std::filesystem::directory_iterator(arguments[1])) {
        if (entry.path().extension() != ".png")
            continue;
        std::FILE* file = std::fopen(entry.path().c_str(), "rb");
        if (!file)
            return 1;
        decode(file, pixels);
        std::fclose(file);
        ++decoded;
    }
    std::printf("%d\n", decoded);
}
