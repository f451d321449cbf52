/* Four bots play a deal. The table holds every hand, and each bot is sent only its seat's view. */
#include <heartless.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { room = 8192 };

static heartless_engine* engine;

/* Copies the value of the first `key` in `json`. A real program would use its JSON library: this
 * does for replies whose texts hold no commas or brackets. */
static const char* member(const char* json, const char* key, char value[room]) {
    snprintf(value, room, "\"%s\": ", key);
    const char* start = strstr(json, value) + strlen(value);
    int size = 0;
    for (int depth = 0; depth > 0 || !strchr(",}", start[size]); ++size)
        depth += (strchr("[{", start[size]) != NULL) - (strchr("]}", start[size]) != NULL);
    snprintf(value, room, "%.*s", size, start);
    return value;
}

static void ask(char reply[room], const char* format, ...) {
    char request[2 * room];
    va_list parts;
    va_start(parts, format);
    vsnprintf(request, sizeof request, format, parts);
    va_end(parts);

    char* text = heartless_call(engine, request, NULL);
    if (text == NULL || strncmp(text, "{\"code\":", 8) == 0) {
        fprintf(stderr, "%s\n", text != NULL ? text : "out of memory");
        exit(1);
    }
    snprintf(reply, room, "%s", text);
    heartless_free(text);
}

int main(void) {
    char record[room], view[room], reply[room], moves[room], value[room];
    engine = heartless_open(0, 0);
    ask(record, "{\"call\": \"deal\", \"seed\": 7, \"from_start\": true}");
    do {
        ask(view, "{\"call\": \"view\", \"record\": %s}", record);
        ask(reply, "{\"call\": \"choose\", \"record\": %s, \"level\": \"normal\"}", view);
        printf("Seat %s: %s\n", member(view, "seat", value), member(reply, "moves", moves));

        ask(reply, "{\"call\": \"position\", \"record\": %s, \"moves\": %s}", record, moves);
        member(reply, "record", record);
    } while (strcmp(member(reply, "scores", value), "null") == 0);
    printf("Scores: %s\n", value);
    heartless_close(engine);
    return 0;
}
