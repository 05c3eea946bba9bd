// Threads, mutexes and condition variables, under one set of names. On Windows they are the
// system's own, so that a program needs no DLL for them.
#pragma once

#include <stdbool.h>

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>

typedef HANDLE Thread;
typedef SRWLOCK Mutex;
typedef CONDITION_VARIABLE Condition;

#define THREAD_RESULT unsigned __stdcall
#define MUTEX_INITIALIZER SRWLOCK_INIT
#define CONDITION_INITIALIZER CONDITION_VARIABLE_INIT

#define mutex_lock AcquireSRWLockExclusive
#define mutex_unlock ReleaseSRWLockExclusive
#define mutex_destroy(mutex) (void)(mutex)
#define condition_wait(condition, mutex) SleepConditionVariableSRW(condition, mutex, INFINITE, 0)
#define condition_broadcast WakeAllConditionVariable
#define condition_destroy(condition) (void)(condition)

static inline bool thread_start(Thread *thread, _beginthreadex_proc_type run, void *argument) {
    const uintptr_t handle = _beginthreadex(NULL, 0, run, argument, 0, NULL);
    *thread = (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
    return handle != 0;
}

static inline void thread_join(Thread thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

#else

#include <pthread.h>
#include <signal.h>

typedef pthread_t Thread;
typedef pthread_mutex_t Mutex;
typedef pthread_cond_t Condition;

#define THREAD_RESULT void *
#define MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define CONDITION_INITIALIZER PTHREAD_COND_INITIALIZER

#define mutex_lock pthread_mutex_lock
#define mutex_unlock pthread_mutex_unlock
#define mutex_destroy pthread_mutex_destroy
#define condition_wait pthread_cond_wait
#define condition_broadcast pthread_cond_broadcast
#define condition_destroy pthread_cond_destroy

// With signals blocked, so that the program's handlers run on threads that it knows of.
static inline bool thread_start(Thread *thread, void *(*run)(void *), void *argument) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static inline void thread_join(Thread thread) {
    pthread_join(thread, NULL);
}

#endif
