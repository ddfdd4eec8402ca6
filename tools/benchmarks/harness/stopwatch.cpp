// stopwatch PROGRAM [ARGUMENT...]: runs a program, and writes the seconds that it took to descriptor 3.
// Node could do that, but its fork would add milliseconds to programs that take only a few.

#include <spawn.h>
#include <sys/wait.h>

#include <chrono>
#include <cstdio>
#include <cstring>

int main(int count, char** arguments, char** environment) {
    if (count < 2)
        return 2;
    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    if (const int error = posix_spawn(&child, arguments[1], nullptr, nullptr, arguments + 1, environment)) {
        std::fprintf(stderr, "cannot run %s: %s\n", arguments[1], std::strerror(error));
        return 1;
    }
    int status = 0;
    waitpid(child, &status, 0);
    dprintf(3, "%.9f", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
