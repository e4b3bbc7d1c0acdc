// Makes the existing building of a file that says what is new and what is to be demolished.
#pragma once

#include "core/io/ifc/storeys.h"
#include "core/io/ifc/wall_fit.h"

namespace clearspan::ifc {

inline bool isDemolished(const Product& product) { return product.status == Status::Demolish; }

/// What has been made of the products, by their indices.
struct Made {
    std::map<std::size_t, WallFit> walls;
    std::map<std::size_t, BoxId> shapes;
};

void takeLayersOf(Plan& plan, const std::vector<Product>& products, const std::map<std::size_t, WallFit>& fits,
                  const Geometry& geometry);

/// The proposed plan without what is new, and with what is to be demolished.
Plan existingOf(Plan plan, const Made& made, const std::vector<Product>& all, Geometry& geometry, Levels& levels,
                const Storeys& storeys, Report& report);

Plan withProposal(Plan existing, const Plan& proposed, const std::vector<Product>& products, Report& report);

}  // namespace clearspan::ifc
