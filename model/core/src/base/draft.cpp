#include <maeul/base/draft.hpp>

#include <maeul/base/interruption.hpp>
#include <maeul/base/words.hpp>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <random>
#include <thread>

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

std::atomic<int> openDrafts = 0;
thread_local int draftsOfThisThread = 0;
std::atomic<int> waitingSignal = 0;

void obeyIfNothingIsOpen() {
    if (const int signal = waitingSignal; signal != 0 && openDrafts == 0) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

void noteClosed() {
    --draftsOfThisThread;
    --openDrafts;
    obeyIfNothingIsOpen();
}

void noteOpened() {
    ++openDrafts;
    if (draftsOfThisThread++ > 0 || waitingSignal == 0)
        return;
    // No new work starts. Whichever thread closes the last draft ends the program.
    noteClosed();
    while (true)
        std::this_thread::sleep_for(std::chrono::hours(1));
}

} // namespace

void finishWritesWhenInterrupted() {
    const auto note = [](int signal) {
        waitingSignal = signal;
        obeyIfNothingIsOpen();
    };
    for (const int signal : {SIGINT, SIGTERM})
        if (std::signal(signal, note) == SIG_IGN)
            std::signal(signal, SIG_IGN);
}

Draft::Draft(fs::path file, std::string_view bytes, Durability durability)
    : mFile(std::move(file)), mDurability(durability) {
    noteOpened();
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
    noteClosed();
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
