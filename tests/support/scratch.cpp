#include "scratch.hpp"

#include <maeul/base/draft.hpp>
#include <maeul/base/words.hpp>

#include <random>

namespace maeul::test {

namespace fs = std::filesystem;

fs::path shippedPack() {
    return pathFromUtf8(MAEUL_SOURCE_DIR);
}

Scratch::Scratch() : mFiles(fs::temp_directory_path() / pathFromUtf8(concat("maeul 시험 ", std::random_device()()))) {
    fs::create_directories(path());
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path(), ignored);
}

void Scratch::copyShipped(std::initializer_list<std::string_view> paths) const {
    for (const std::string_view part : paths) {
        fs::create_directories(mFiles.pathOf(part).parent_path());
        fs::copy(shippedPack() / part, mFiles.pathOf(part),
                 fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }
}

std::string Scratch::read(const std::string& file) const {
    FileContent content = mFiles.read(file);
    if (content.problem)
        throw std::runtime_error(toString(*content.problem));
    return std::move(content.bytes);
}

std::map<std::string, std::string> Scratch::contents() const {
    std::map<std::string, std::string> all;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path()))
        if (const std::string file = toUtf8(entry.path().lexically_relative(path())); entry.is_regular_file())
            all[file] = read(file);
    return all;
}

void Scratch::write(const std::string& file, std::string_view bytes) const {
    if (const auto error = Draft(mFiles.pathOf(file), bytes, Durability::Cached).commit())
        throw std::runtime_error(error.message());
}

void Scratch::replace(const std::string& file, std::string_view from, std::string_view to) const {
    std::string text = read(file);
    const std::size_t at = text.find(from);
    if (at == std::string::npos)
        throw std::runtime_error(concat(file, " does not hold ", from));
    write(file, text.replace(at, from.size(), to));
}

void Scratch::remove(const std::string& fileOrFolder) const {
    if (fs::remove_all(mFiles.pathOf(fileOrFolder)) == 0)
        throw std::runtime_error(fileOrFolder + " is not there");
}

} // namespace maeul::test
