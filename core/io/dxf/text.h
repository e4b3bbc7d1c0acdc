// The words of DXF text, and where its middle is.
#pragma once

#include "core/io/dxf/records.h"
#include "core/model/kinds.h"

namespace clearspan::dxf {

/// The name by which toUtf8 knows the value of $DWGCODEPAGE. Empty if it does not.
std::optional<std::string> codePageCalled(std::string_view name);

/// Decodes the code page and the \U+ and \M+ escapes, which names use too.
std::string decoded(std::string_view bytes, const std::string& codePage);

/// Takes a TEXT, ATTRIB or MTEXT. The caption is in the entity's own coordinates, with its angle from x towards y.
/// There are no fonts to go by, so the middle is an estimate.
Caption captionOf(const Record& entity, const std::string& codePage);

}  // namespace clearspan::dxf
