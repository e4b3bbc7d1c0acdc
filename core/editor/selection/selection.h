// What is selected, and its dimensions.
#pragma once

#include <utility>

#include "core/dimension/dimension.h"
#include "core/document/document.h"

namespace clearspan {

class Selection {
public:
    explicit Selection(const Document& document) : m_document(document) {}

    const std::vector<Subject>& subjects() const { return m_subjects; }
    /// Empty unless exactly one thing is selected.
    std::optional<Subject> lone() const { return m_subjects.size() == 1 ? std::optional(m_subjects[0]) : std::nullopt; }
    bool contains(const Subject& subject) const;
    /// The dimensions of a lone subject. The list lasts until it is asked for after the plan or the selection changes.
    const std::vector<Dimension>& dimensions() const;

    void set(std::vector<Subject> subjects) { m_subjects = std::move(subjects); }
    /// Adds the subject, or takes it out if it is selected.
    void toggle(const Subject& subject);

private:
    const Document& m_document;
    std::vector<Subject> m_subjects;
    mutable std::vector<Dimension> m_dimensions;
    /// The revision and the subject that m_dimensions are of.
    mutable std::pair<std::uint64_t, std::optional<Subject>> m_measured;
};

}  // namespace clearspan
