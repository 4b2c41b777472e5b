/* The palette. */
#pragma once

#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t color;

#define COLOR_NONE 0x00000000u
#define COLOR_BLACK 0xff000000u
#define COLOR_WHITE 0xffffffffu
#define COLOR_INK 0xff2b1b3du
#define COLOR_CREAM 0xfffff4dcu
#define COLOR_CREAM_SHADE 0xffebd3b0u
#define COLOR_GOLD 0xffffc933u
#define COLOR_GOLD_SHADE 0xfff29d1fu
#define COLOR_RED 0xfff0503cu
#define COLOR_RED_SHADE 0xffc4303au
#define COLOR_PINK 0xffff9fb2u
#define COLOR_GREY 0xffbdb8cbu
#define COLOR_BLUE 0xff3d8bf2u
#define COLOR_PURPLE 0xffa66be8u
#define COLOR_PURPLE_SHADE 0xff7f48c9u
#define COLOR_ORANGE 0xffff8a3cu
#define COLOR_GREEN 0xff7cc84eu
#define COLOR_GREEN_SHADE 0xff3f9a4bu
#define COLOR_TEAL 0xff2fb5a3u
#define COLOR_TEAL_SHADE 0xff1e8582u
#define COLOR_WOOD 0xffd9925au
#define COLOR_WOOD_SHADE 0xffae6542u
#define COLOR_NIGHT 0xff44307au
#define COLOR_ROW 0xfffbe6beu /* of a table */

/* Opacity runs from 0 to 1. */
static inline color color_with_opacity(color base, float opacity)
{
    return (base & 0xffffffu) | (color)(opacity * 255 + 0.5f) << 24;
}
