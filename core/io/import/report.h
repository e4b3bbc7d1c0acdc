// What an import has to tell: its progress while it runs, and afterwards what it repaired, guessed and left out.
#pragma once

#include <string>
#include <vector>
#include "core/base/phrase.h"
#include "core/base/progress.h"

namespace clearspan {

class Report {
public:
    explicit Report(Progress progress = {}) : m_progress(std::move(progress)) {}

    /// `stage` is a `term`, which whoever shows it translates.
    void step(const char* stage, std::size_t done = 0, std::size_t of = 1) const;

    void say(const std::string& sentence);
    /// The same, for a sentence that belongs among the `omissions`.
    void sayOmission(const std::string& sentence);
    /// Adds `count` to the sentence with these words: tally(1, "Left out %n piece.", "Left out %n pieces.").
    /// Nothing is said of none.
    template <typename... Parts>
    void tally(std::size_t count, Wording<sizeof...(Parts)> one, Wording<sizeof...(Parts)> many,
               const Parts&... parts) {
        if (count > 0) {
            add({count, one.english, many.english, {PhrasePart(parts)...}});
        }
    }

    std::size_t size() const { return m_entries.size(); }
    std::vector<std::string> sentences() const;
    /// Those that tell what is missing. A tally is one if its English starts with "Left out", whatever is shown.
    std::vector<std::string> omissions() const;

private:
    struct Entry {
        std::size_t count = 0;  // zero for a whole sentence, which is then in `one`
        std::string one;
        std::string many;
        std::vector<PhrasePart> parts;
        bool isOmission = false;

        std::string sentence() const;
    };

    void add(Entry entry);

    Progress m_progress;
    std::vector<Entry> m_entries;
};

}  // namespace clearspan
