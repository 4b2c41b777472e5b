#include "base/names.h"

#include <ctype.h>

#include "base/util.h"

/* Obscenities, slurs and hate signs that three letters can spell, in the kiosk's languages. */
static const char rude[][INITIALS + 1] = {
    "ANL", "ARS", "ASS", "AZZ", "BJ",  "BUM", "CNT", "COC", "COK", "CON", "COQ", "COX", "CUL",
    "CUM", "DCK", "DIC", "DIK", "DIX", "DYK", "FAG", "FAP", "FCK", "FDP", "FFS", "FGT", "FKU",
    "FOK", "FU",  "FUC", "FUK", "FUQ", "FUX", "FVK", "GAY", "GOD", "HDP", "HH",  "HOE", "HOR",
    "JAP", "JEW", "JIZ", "KKK", "KNT", "KOK", "KUM", "KYS", "NGA", "NGR", "NIG", "NTM", "NZI",
    "PEE", "PIS", "PNS", "POO", "PTN", "PUS", "SEX", "SHT", "SLT", "SOB", "SS",  "SUK", "SUX",
    "TIT", "TWT", "VAG", "WNK", "WOG", "WOP", "WTF", "XXX",
};

/* A 1 stands for both I and L. */
static bool looks_like(char typed, char letter)
{
    static const char digit_letters[] = "OIZEASGTBG";

    typed = (char)toupper((unsigned char)typed);
    letter = (char)toupper((unsigned char)letter);
    if (typed == letter)
        return true;
    return isdigit((unsigned char)typed) &&
           (digit_letters[typed - '0'] == letter || (typed == '1' && letter == 'L'));
}

static bool spells(const char *name, const char *word)
{
    for (; *name && *word; name++, word++)
        if (!looks_like(*name, *word) && !looks_like(*word, *name))
            return false;
    return *name == *word;
}

bool name_is_listed(const char *name, const struct name_list *list)
{
    for (int i = 0; i < list->count; i++)
        if (spells(name, list->names[i]))
            return true;
    return false;
}

bool name_is_rude(const char *name)
{
    for (size_t i = 0; i < ARRAY_LEN(rude); i++)
        if (spells(name, rude[i]))
            return true;
    return false;
}
