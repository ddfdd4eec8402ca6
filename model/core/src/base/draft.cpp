#include <maeul/base/draft.hpp>

#include <maeul/base/words.hpp>

#include <cerrno>
#include <cstdio>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace maeul {

namespace fs = std::filesystem;

namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32
std::FILE* create(const fs::path& file) {
    return _wfopen(file.c_str(), L"wbx");
}

bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void syncFolder(const fs::path&) {}
#else
std::FILE* create(const fs::path& file) {
    return std::fopen(file.c_str(), "wbx");
}

bool sync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

/// Makes a rename last. Some file systems cannot, and the file is whole either way.
void syncFolder(const fs::path& folder) {
    if (const int handle = open(folder.empty() ? "." : folder.c_str(), O_RDONLY); handle >= 0) {
        fsync(handle);
        close(handle);
    }
}
#endif

} // namespace

Draft::Draft(fs::path file, std::string_view bytes, Durability durability)
    : mFile(std::move(file)), mDurability(durability) {
    if (mFile.has_parent_path() && !fs::create_directories(mFile.parent_path(), mError) && mError)
        return;
    thread_local std::random_device random;
    const fs::path draft = mFile.parent_path() / concat(".maeul-", random(), ".tmp");
    std::FILE* stream = create(draft);
    if (!stream) {
        mError = lastError();
        return;
    }
    mDraft = draft;
    std::error_code ignored;
    if (const fs::file_status old = fs::status(mFile, ignored); fs::is_regular_file(old))
        fs::permissions(mDraft, old.permissions(), ignored);
    const bool isWritten = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1;
    if (!isWritten || std::fflush(stream) != 0 || (durability == Durability::Synced && !sync(stream)))
        mError = lastError();
    if (std::fclose(stream) != 0 && !mError)
        mError = lastError();
}

Draft::~Draft() {
    if (std::error_code ignored; !mDraft.empty())
        fs::remove(mDraft, ignored);
}

std::error_code Draft::commit() {
    if (!mError)
        fs::rename(mDraft, mFile, mError);
    if (mError)
        return mError;
    mDraft.clear();
    if (mDurability == Durability::Synced)
        syncFolder(mFile.parent_path());
    return {};
}

} // namespace maeul
