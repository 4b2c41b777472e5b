#include "base/calibration.h"

#include <stdlib.h>
#include <string.h>

#define MAX_MISS 0.03f
/* Small, since a 12-bit panel that declares 16 bits uses a sixteenth of its range. */
#define MIN_DEVIATION 0.005

/* The covariances of one set's x and y (first letter) with another's (second letter). */
struct covariance {
    double xx, xy, yx, yy;
};

struct vec calibration_apply(const struct calibration *calibration, struct vec raw)
{
    const float *m = calibration->matrix;

    return vec(m[0] * raw.x + m[1] * raw.y + m[2], m[3] * raw.x + m[4] * raw.y + m[5]);
}

static struct vec mean(const struct vec *points, int count)
{
    struct vec sum = { 0 };

    for (int i = 0; i < count; i++)
        sum = vec_add(sum, points[i]);
    return vec_scale(sum, 1 / (float)count);
}

static struct covariance covariance(const struct vec *first, const struct vec *second, int count)
{
    struct vec first_mean = mean(first, count), second_mean = mean(second, count);
    struct covariance sum = { 0 };

    for (int i = 0; i < count; i++) {
        struct vec a = vec_sub(first[i], first_mean), b = vec_sub(second[i], second_mean);

        sum.xx += (double)a.x * b.x / count;
        sum.xy += (double)a.x * b.y / count;
        sum.yx += (double)a.y * b.x / count;
        sum.yy += (double)a.y * b.y / count;
    }
    return sum;
}

/* The smaller eigenvalue is the variance across the line that fits the points best. */
static bool spans_an_area(const struct vec *points, int count)
{
    struct covariance c = covariance(points, points, count);
    double across = (c.xx + c.yy) / 2 - hypot((c.xx - c.yy) / 2, c.xy);

    return across > MIN_DEVIATION * MIN_DEVIATION;
}

static struct calibration least_squares(const struct vec *raw, const struct vec *wanted, int count)
{
    struct covariance r = covariance(raw, raw, count), w = covariance(wanted, raw, count);
    double determinant = r.xx * r.yy - r.xy * r.yx;
    struct calibration fit = { {
        [0] = (float)((w.xx * r.yy - w.xy * r.yx) / determinant),
        [1] = (float)((w.xy * r.xx - w.xx * r.xy) / determinant),
        [3] = (float)((w.yx * r.yy - w.yy * r.yx) / determinant),
        [4] = (float)((w.yy * r.xx - w.yx * r.xy) / determinant),
    } };
    struct vec shift = vec_sub(mean(wanted, count), calibration_apply(&fit, mean(raw, count)));

    fit.matrix[2] = shift.x;
    fit.matrix[5] = shift.y;
    return fit;
}

bool calibration_fit(const struct vec *raw, const struct vec *wanted, int count,
                     struct calibration *out)
{
    if (count < 3 || !spans_an_area(raw, count) || !spans_an_area(wanted, count))
        return false;

    struct calibration fit = least_squares(raw, wanted, count);

    for (int i = 0; i < count; i++) {
        if (vec_distance(calibration_apply(&fit, raw[i]), wanted[i]) > MAX_MISS)
            return false;
    }
    *out = fit;
    return true;
}

bool calibration_parse(const char *text, struct calibration *out)
{
    struct calibration parsed;

    for (size_t i = 0; i < ARRAY_LEN(parsed.matrix); i++) {
        char *end;

        parsed.matrix[i] = strtof(text, &end);
        if (end == text || !isfinite(parsed.matrix[i]))
            return false;
        text = end;
    }
    if (text[strspn(text, " \t\r\n")] != '\0')
        return false;
    *out = parsed;
    return true;
}
