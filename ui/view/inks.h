// The overlay's colours that depend on what it is drawn over.
#pragma once

#include "core/editor/cameras/view.h"
#include "ui/widgets/theme.h"

namespace clearspan {

struct Inks {
    /// Behind text, and inside handles.
    QColor plate;
    /// The edge that sets a line off from any background.
    QColor halo;
    QColor text;
    QColor muted;
    QColor draft;
    QColor accent;
    QColor tapeText;
    /// For values that a survey has checked, and those that a reading disagrees with.
    QColor checked;
    QColor disputed;
};

inline constexpr Inks kInksOnLight{.plate = {255, 255, 255},
                                   .halo = {255, 255, 255, 140},
                                   .text = theme::kInk,
                                   .muted = theme::kMuted,
                                   .draft = theme::kDraft,
                                   .accent = theme::kAccent,
                                   .tapeText = {0xBA, 0x47, 0x0A},
                                   .checked = {0x13, 0x6B, 0x35},
                                   .disputed = theme::kRefusal};

inline constexpr Inks kInksOnDark{.plate = {0x1A, 0x1D, 0x23},
                                  .halo = {0x10, 0x12, 0x16, 215},
                                  .text = {0xE6, 0xE9, 0xEF},
                                  .muted = {0xC3, 0xCA, 0xD6},
                                  .draft = {0xA9, 0xBF, 0xE4},
                                  .accent = {0x8F, 0xC2, 0xFF},
                                  .tapeText = {0xFF, 0x9D, 0x63},
                                  .checked = {0x7F, 0xD9, 0x9F},
                                  .disputed = {0xFF, 0x8F, 0x85}};

/// Whether the pane is dark on the screen. The walkthrough is in daylight in either theme.
inline bool isDark(const View& view, Pane pane) {
    return theme::scheme() == theme::Scheme::Dark && !(pane == Pane::Model && view.isWalking());
}

}  // namespace clearspan
