// A drawing tool in use. Its preview is a real edit, held open until it is committed or taken back.
#pragma once

#include <functional>
#include "core/editor/cameras/view.h"
#include "core/editor/tools/drawing_tool.h"

namespace clearspan {

class ToolSession {
public:
    using Factory = std::function<std::unique_ptr<DrawingTool>()>;

    ToolSession(Document& document, const View& view, const ToolSettings& settings, Factory factory);

    void aimAt(const Pointer& pointer);
    /// Makes the preview afresh, as when a setting has changed.
    void update();
    /// Shows only what is settled, until the pointer is back.
    void lookAway();

    /// These return what was made if the tool is done with, and should make way for selecting it.
    std::optional<std::vector<Subject>> click();
    /// Like click, with the typed entries. Throws an Error if one cannot be read or the result is refused.
    std::optional<std::vector<Subject>> enter();
    /// Keeps what is settled, drops the rest, and leaves the document free until the next aim. False if it had no
    /// clicks.
    bool finish();
    /// False if there is none.
    bool takeBackClick();
    void flip();
    void turn();

    void type(const std::string& entry, const std::string& text);
    std::string typedText(const std::string& entry) const;
    bool hasTyped() const { return !m_typed.empty(); }

    const DrawingTool& tool() const { return *m_tool; }
    const ToolCues& cues() const { return m_cues; }
    /// What the preview has made.
    const std::vector<Subject>& made() const { return m_made; }
    const std::string& refusal() const { return m_refusal; }

private:
    std::optional<Aim> aim() const;
    /// With `strict`, text that cannot be read is an Error; otherwise it is only not finished yet.
    void readEntries(Aim& into, bool strict) const;
    void restart();

    Document& m_document;
    const View& m_view;
    const ToolSettings& m_settings;
    Factory m_factory;
    std::unique_ptr<DrawingTool> m_tool;
    std::optional<Pointer> m_pointer;
    bool m_away = false;
    std::optional<Transaction> m_preview;
    ToolCues m_cues;
    std::vector<Subject> m_made;
    std::map<std::string, std::string> m_typed;
    std::string m_refusal;
};

}  // namespace clearspan
