// How near is the same. Use one of these, or name a new constant where it is needed and say why it differs.
#pragma once

namespace clearspan {

// Lengths in metres, from the finest.

/// What one operation on doubles can leave of nothing. Anything larger is safe to divide by.
inline constexpr double kNoise = 1e-12;
/// What a few operations can leave, of a length or of a ratio near one. Stored lengths are rounded to it.
inline constexpr double kRoundOff = 1e-9;
/// Lengths that differ by less are the same length.
inline constexpr double kTolerance = 1e-7;
/// Faces that are nearer are flush, and a retyped value that is this near has been reached.
inline constexpr double kFlush = 1e-6;
/// Takes a point clear through a face, whose place the polygon library may have moved by a micron.
inline constexpr double kHair = 1e-5;
/// A tape cannot tell a smaller gap or overlap from touching.
inline constexpr double kTouching = 1e-4;
/// Readings that differ by less are the same reading, to the nearest millimetre.
inline constexpr double kSameReading = 5e-4;
/// Nothing is built thinner, and other programs' files are seldom truer.
inline constexpr double kSliver = 1e-3;

// Other quantities.

/// A sine or a cosine this near to 0 or 1 means square, level or parallel.
inline constexpr double kTrueDirection = 1e-6;
/// In square metres: a smaller area, or difference between areas, is none.
inline constexpr double kNoArea = 1e-5;

}  // namespace clearspan
