#include "core/editor/tools/tool_session.h"

#include "core/base/error.h"

namespace clearspan {

ToolSession::ToolSession(Document& document, const View& view, const ToolSettings& settings, Factory factory)
    : m_document(document), m_view(view), m_settings(settings), m_factory(std::move(factory)), m_tool(m_factory()) {}

void ToolSession::aimAt(const Pointer& pointer) {
    m_pointer = pointer;
    m_away = false;
    update();
}

void ToolSession::lookAway() {
    m_away = m_typed.empty();
    update();
}

std::optional<Aim> ToolSession::aim() const {
    if (!m_pointer || m_away) {
        return std::nullopt;
    }
    const Camera camera = m_view.camera(m_pointer->pane);
    const LevelId level = m_view.level();
    std::optional<Vec3> point =
        hitPlane(camera.rayThrough(m_pointer->at), kUp * m_document.plan()[level].elevation, kUp);
    // In the model, a wall stands for the place at its foot.
    if (const std::optional<Hit> hit = m_pointer->pane == Pane::Model ? m_view.pickAt(m_pointer->at) : std::nullopt;
        hit && hit->level == level) {
        point = hit->point;
    }
    if (!point || (!camera.isParallel() && camera.metresPerPixel(*point) > 0.5)) {
        return std::nullopt;
    }
    Aim result{m_document, m_settings, level, onPlan(*point), camera.metresPerPixel(*point), m_pointer->free};
    readEntries(result, false);
    return result;
}

void ToolSession::readEntries(Aim& into, bool strict) const {
    for (const Entry& entry : m_cues.entries) {
        const std::string text = typedText(entry.name);
        if (!entry.quantity) {
            into.text = text;
        } else if (!text.empty()) {
            try {
                into.values[entry.name] = parseTypedValue(text, *entry.quantity, m_document.plan().units().unit);
            } catch (const Error&) {
                if (strict) {
                    throw;
                }
            }
        }
    }
}

void ToolSession::update() {
    m_preview.reset();
    m_made.clear();
    m_refusal.clear();
    const std::optional<Aim> now = aim();
    m_cues = now ? m_tool->follow(*now) : ToolCues{};
    std::erase_if(m_typed, [&](const auto& typed) {
        return std::ranges::find(m_cues.entries, typed.first, &Entry::name) == m_cues.entries.end();
    });
    if (!now && m_tool->clicks() == 0) {
        return;
    }
    Transaction& preview = m_preview.emplace(m_document, m_tool->name());
    const auto succeeds = [&](const auto& build) {
        try {
            build();
            preview.verify();
            return true;
        } catch (const Error& error) {
            m_refusal = m_refusal.empty() ? error.what() : m_refusal;
            m_made.clear();
            preview.restart();
            return false;
        }
    };
    if (!now || !succeeds([&] { m_made = m_tool->build(preview); })) {
        succeeds([&] { m_tool->buildSettled(preview); });
    }
}

void ToolSession::restart() {
    m_preview.reset();
    m_tool = m_factory();
    m_typed.clear();
    m_cues = {};
    m_made.clear();
    m_refusal.clear();
    // What was just made would be in the way of the next, so there is no preview until the pointer moves.
    m_away = true;
}

std::optional<std::vector<Subject>> ToolSession::click() {
    if (!m_preview || m_away || !m_refusal.empty() || !aim()) {
        return std::nullopt;
    }
    const AfterClick after = m_tool->click();
    if (after == AfterClick::GoOn) {
        m_typed.clear();
        update();
        return std::nullopt;
    }
    m_preview->commit();
    const std::vector<Subject> made = m_made;
    restart();
    return after == AfterClick::CommitAndSelect ? std::optional(made) : std::nullopt;
}

std::optional<std::vector<Subject>> ToolSession::enter() {
    if (std::optional<Aim> now = aim()) {
        readEntries(*now, true);
    }
    if (!m_refusal.empty()) {
        throw Error(m_refusal);
    }
    return click();
}

bool ToolSession::finish() {
    const bool hadClicks = m_tool->clicks() > 0;
    m_away = true;
    update();
    if (m_preview) {
        m_preview->commit();
    }
    restart();
    return hadClicks;
}

bool ToolSession::takeBackClick() {
    if (m_tool->clicks() == 0) {
        return false;
    }
    m_tool->takeBackClick();
    m_typed.clear();
    update();
    return true;
}

void ToolSession::flip() {
    m_tool->flip();
    update();
}

void ToolSession::turn() {
    m_tool->turn();
    update();
}

void ToolSession::type(const std::string& entry, const std::string& text) {
    if (text.empty()) {
        m_typed.erase(entry);
    } else {
        m_typed[entry] = text;
    }
    update();
}

std::string ToolSession::typedText(const std::string& entry) const {
    const auto found = m_typed.find(entry);
    return found != m_typed.end() ? found->second : "";
}

}  // namespace clearspan
