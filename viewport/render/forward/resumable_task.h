#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace chiaro::render {

/// Long work written as a coroutine, which yields its progress, from 0 to 1, wherever it can be interrupted.
class ResumableTask {
public:
    // NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
    struct promise_type {
        float progress = 0;
        std::exception_ptr failure;

        ResumableTask get_return_object()
        {
            return ResumableTask(std::coroutine_handle<promise_type>::from_promise(*this));
        }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(float fraction)
        {
            progress = fraction;
            return {};
        }
        void return_void() { progress = 1; }
        void unhandled_exception() { failure = std::current_exception(); }
    };
    // NOLINTEND(readability-identifier-naming)

    ResumableTask(ResumableTask&& other) noexcept : m_handle(std::exchange(other.m_handle, nullptr)) {}
    ~ResumableTask()
    {
        if (m_handle)
            m_handle.destroy();
    }

    bool isDone() const { return m_handle.done(); }
    float progress() const { return m_handle.promise().progress; }
    void resume()
    {
        m_handle.resume();
        if (m_handle.promise().failure)
            std::rethrow_exception(m_handle.promise().failure);
    }

    void finish()
    {
        while (!isDone())
            resume();
    }

private:
    explicit ResumableTask(std::coroutine_handle<promise_type> handle) : m_handle(handle) {}

    std::coroutine_handle<promise_type> m_handle;
};

} // namespace chiaro::render
