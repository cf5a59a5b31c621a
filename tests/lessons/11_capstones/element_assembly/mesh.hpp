/// @file
/// A crooked mesh, and its stiffness matrix worked out on the host in another way.
#pragma once
#include <array>
#include <cmath>
#include <complex>
#include <dojo/checks.hpp>
#include <map>
#include <utility>
#include <vector>

namespace answer {

struct HostMesh {
  std::vector<double> points;  ///< x, y, x, y...
  std::vector<int> elements;   ///< Four nodes each.
  std::vector<int> row_start;
  std::vector<int> columns;
  std::vector<double> values;
};

using Rows = std::vector<std::map<int, double>>;

/// Adds one element to @p rows. Points in the plane are complex numbers here.
inline void add_element(const std::vector<double>& points, const std::array<int, 4>& nodes,
                        Rows& rows) {
  using Point = std::complex<double>;
  const std::array<Point, 4> square{Point(-1, -1), Point(1, -1), Point(1, 1), Point(-1, 1)};
  for (const Point& near : square) {
    const Point gauss = near / std::sqrt(3.0);
    std::array<Point, 4> slope;
    Point along;
    Point across;
    for (std::size_t a = 0; a < 4; ++a) {
      slope[a] = Point(square[a].real() * (1 + square[a].imag() * gauss.imag()),
                       square[a].imag() * (1 + square[a].real() * gauss.real())) /
                 4.0;
      const std::size_t node = nodes[a];
      const Point corner(points[2 * node], points[2 * node + 1]);
      along += slope[a].real() * corner;
      across += slope[a].imag() * corner;
    }
    const double area = (std::conj(along) * across).imag();
    // This is the gradient turned by a right angle, which changes no scalar product.
    for (Point& s : slope) s = (s.real() * across - s.imag() * along) / area;
    for (std::size_t a = 0; a < 4; ++a) {
      for (std::size_t b = 0; b < 4; ++b)
        rows[nodes[a]][nodes[b]] += area * (std::conj(slope[a]) * slope[b]).real();
    }
  }
}

/// @p nx by @p ny elements, with every node moved a little.
inline HostMesh crooked_mesh(int nx, int ny) {
  HostMesh mesh;
  for (int j = 0; j <= ny; ++j) {
    for (int i = 0; i <= nx; ++i) {
      mesh.points.push_back(2 * i + dojo::check::random_int(-20, 20) / 100.0);
      mesh.points.push_back(j + dojo::check::random_int(-20, 20) / 100.0);
    }
  }
  Rows rows(mesh.points.size() / 2);
  for (int j = 0; j < ny; ++j) {
    for (int i = 0; i < nx; ++i) {
      const int node = j * (nx + 1) + i;
      const std::array<int, 4> nodes{node, node + 1, node + nx + 2, node + nx + 1};
      mesh.elements.insert(mesh.elements.end(), nodes.begin(), nodes.end());
      add_element(mesh.points, nodes, rows);
    }
  }
  mesh.row_start.push_back(0);
  for (const auto& row : rows) {
    for (const auto& [column, value] : row) {
      mesh.columns.push_back(column);
      mesh.values.push_back(value);
    }
    mesh.row_start.push_back(static_cast<int>(mesh.columns.size()));
  }
  return mesh;
}

}  // namespace answer
