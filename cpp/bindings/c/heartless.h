/* The heartless engine for any language: a request goes in as JSON, and its reply comes out.
 *
 *     heartless_engine* engine = heartless_open(0, 0);
 *     char* reply = heartless_call(engine, "{\"call\": \"deal\", \"seed\": 7}", NULL);
 *     puts(reply);
 *     heartless_free(reply);
 *     heartless_close(engine);
 *
 * All text is UTF-8. The manual's page calls.md has each call's parameters and reply. */
#ifndef HEARTLESS_H
#define HEARTLESS_H

#if defined(_WIN32) && defined(HEARTLESS_BUILDING_C)
#define HEARTLESS_API __declspec(dllexport)
#elif defined(_WIN32)
#define HEARTLESS_API __declspec(dllimport)
#else
#define HEARTLESS_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

/* It keeps the solver's tables from call to call. Any number of threads may call one at once. */
typedef struct heartless_engine heartless_engine;

/* The means to follow a call and to cancel it. */
typedef struct heartless_job heartless_job;

/* Given each better reply to a request that has "stream": true, on the thread that made the call.
 * The text lasts until this returns. */
typedef void (*heartless_progress)(const char* reply, void* data);

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

/* `threads` are for each search, and `memory_mb` is about what one call at a time will use. Zero
 * gives the usual: 1 and 256. Null if either is out of range, or there is no memory. */
HEARTLESS_API heartless_engine* heartless_open(int threads, int memory_mb);

/* No call may still be running. As with `free`, null is ignored, here and in those below. */
HEARTLESS_API void heartless_close(heartless_engine* engine);

/* The reply, on one line, for `heartless_free`. An error is an object with just a "code" and a
 * "message". It is null only if there is no memory even for that. `job` may be null. */
HEARTLESS_API char* heartless_call(heartless_engine* engine, const char* request,
                                   heartless_job* job);

HEARTLESS_API void heartless_free(char* reply);

/* `progress` may be null, and is given `data`. Null if there is no memory. */
HEARTLESS_API heartless_job* heartless_job_new(heartless_progress progress, void* data);

/* From any thread, and for good: it stops every call that has the job, now or later. A search then
 * replies with what it has found, and a step of a match with the code "stopped". */
HEARTLESS_API void heartless_job_cancel(heartless_job* job);

/* No call may still have it. */
HEARTLESS_API void heartless_job_free(heartless_job* job);

#ifdef __cplusplus
}
#endif

#endif
