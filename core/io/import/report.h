// What an import has to tell: its progress while it runs, and afterwards what it repaired, guessed and left out.
#pragma once

#include <string>
#include <vector>
#include "core/base/phrase.h"
#include "core/base/progress.h"

namespace clearspan {

enum class NoticeKind {
    Omission,      // the plan lacks something that the file holds
    UnknownField,  // a plan's own file has a field that saving would lose
    Damage,        // the file itself is not whole or not sound
    Guess,         // the file did not say, and a wrong guess gives wrong sizes
    Alteration,    // something was repaired or simplified
    Remark,
};

struct Notice {
    NoticeKind kind;
    std::string text;
};

std::vector<std::string> textsOf(const std::vector<Notice>& notices);

class Report {
public:
    explicit Report(Progress progress = {}) : m_progress(std::move(progress)) {}

    /// `stage` is a `term`, which whoever shows it translates.
    void step(const char* stage, std::size_t done = 0, std::size_t of = 1) const;

    void say(NoticeKind kind, const std::string& sentence) { m_entries.push_back({kind, 0, sentence}); }
    /// Adds `count` to the sentence with these words, which are as for `counted`. Nothing is said of none.
    template <typename... Parts>
    void tally(NoticeKind kind, std::size_t count, Wording<sizeof...(Parts)> one, Wording<sizeof...(Parts)> many,
               const Parts&... parts) {
        if (count > 0) {
            add({kind, count, one.english, many.english, {PhrasePart(parts)...}});
        }
    }

    std::size_t size() const { return m_entries.size(); }
    std::vector<Notice> notices() const;

private:
    struct Entry {
        NoticeKind kind;
        std::size_t count = 0;  // zero for a whole sentence, which is then in `one`
        std::string one;
        std::string many;
        std::vector<PhrasePart> parts;
    };

    void add(Entry entry);

    Progress m_progress;
    std::vector<Entry> m_entries;
};

}  // namespace clearspan
