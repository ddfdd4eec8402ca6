#pragma once

#include "call.hpp"

#include <maeul/base/words.hpp>

#include <atomic>

namespace maeul::c {

/// A handle is a slot's number and how often that slot was used. It looks like a pointer but is never followed, so a
/// closed one is told from a live one, whatever was opened since. Looking one up takes no lock.
template <class Handle, class Object>
class Handles {
public:
    static constexpr std::uintptr_t slotCount = 4096;

    /// `kind` is 0 or 1, and tells the handles of the two tables apart.
    constexpr Handles(std::uintptr_t kind, std::string_view noun) : mKind(kind), mNoun(noun) {}

    maeul_status open(std::unique_ptr<Object> object, Handle** handle) {
        for (std::uintptr_t i = 0; i < slotCount; ++i) {
            Slot& slot = slots[i];
            if (std::uintptr_t free = 0; slot.handle == free && slot.handle.compare_exchange_strong(free, taken)) {
                slot.object = object.release();
                slot.handle = (++slot.uses * 2 + mKind) * slotCount + i;
                *handle = reinterpret_cast<Handle*>(slot.handle.load()); // NOLINT(performance-no-int-to-ptr)
                return MAEUL_OK;
            }
        }
        return fail(MAEUL_EXHAUSTED, concat("the limit of ", slotCount, " open ", mNoun, "s is reached; close some"));
    }

    maeul_status close(Handle* handle) {
        return with(handle, [&](Object& object) {
            delete &object;
            Slot& slot = slotOf(handle);
            // A slot that has no number left stays taken.
            slot.handle = slot.uses < UINTPTR_MAX / slotCount / 2 ? 0 : taken;
            return MAEUL_OK;
        });
    }

    maeul_status with(Handle* handle, const auto& work, auto*... results) noexcept {
        const auto checked = [&]() -> maeul_status {
            const auto number = reinterpret_cast<std::uintptr_t>(handle);
            const Slot& slot = slotOf(handle);
            if (number > taken && slot.handle.load(std::memory_order_acquire) == number) [[likely]]
                return work(*slot.object);
            return fail(MAEUL_BAD_HANDLE,
                        concat("the handle is ", handle ? concat("not that of an open ", mNoun) : "null"));
        };
        return guarded(checked, results...);
    }

private:
    static constexpr std::uintptr_t taken = 1;

    struct Slot {
        std::atomic<std::uintptr_t> handle;
        std::uintptr_t uses;
        Object* object;
    };

    static Slot& slotOf(Handle* handle) { return slots[reinterpret_cast<std::uintptr_t>(handle) % slotCount]; }

    static inline std::array<Slot, slotCount> slots;
    std::uintptr_t mKind;
    std::string_view mNoun;
};

} // namespace maeul::c
