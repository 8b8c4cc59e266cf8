package org.sluice.flow.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.GreedySwitchType;
import org.eclipse.elk.alg.layered.options.LayerConstraint;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Alignment;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Point;

/**
 * Places boxes from left to right with ELK's layered algorithm. Links leave a box on the right and
 * enter one on the left, at ports of fixed heights.
 *
 * @param <N> what the boxes stand for
 */
final class Layers<N> {
  /** Steep links get a wider gap between their layers, by about this much at most. */
  private static final double MOST_WIDENING = 150;

  /** The share of a link's rise by which ELK widens the gap at the most. */
  private static final double WIDENING = 0.4;

  /** Past so many links, the slow search for the straightest ones gives way to a quick one. */
  private static final int MOST_TO_STRAIGHTEN = 150;

  static {
    // Inside OSGi, ELK does not find its algorithms by itself.
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private final ElkNode graph = ElkGraphUtil.createGraph();
  private final Map<N, ElkNode> nodes = new HashMap<>();
  private final Map<Port, ElkPort> ports = new HashMap<>();
  private final Point origin;

  private record Port(ElkNode node, PortSide side, double height) {}

  /**
   * An empty graph.
   *
   * @param origin the top left corner of the result
   * @param across the least gap between layers
   * @param down the least gap between boxes of a layer
   * @param pitch the least gap between links that cross a layer
   */
  Layers(Point origin, double across, double down, double pitch) {
    this.origin = origin;
    graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
    graph.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
    graph.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
    graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
    graph.setProperty(LayeredOptions.EDGE_ROUTING_POLYLINE_SLOPED_EDGE_ZONE_WIDTH, 0.0);
    graph.setProperty(LayeredOptions.UNNECESSARY_BENDPOINTS, true);
    graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
    graph.setProperty(
        LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.NODES_AND_EDGES);
    graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.RIGHTDOWN);
    graph.setProperty(
        LayeredOptions.CROSSING_MINIMIZATION_GREEDY_SWITCH_TYPE, GreedySwitchType.OFF);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, across);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE, down);
    graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, pitch);
    graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, pitch);
  }

  void add(N key, double width, double height) {
    ElkNode node = ElkGraphUtil.createNode(graph);
    node.setDimensions(width, height);
    node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
    node.setProperty(LayeredOptions.ALIGNMENT, Alignment.RIGHT);
    nodes.put(key, node);
  }

  /** Puts a box that no link leaves into the last layer. */
  void putLast(N key) {
    if (node(key).getPorts().stream().allMatch(port -> port.getOutgoingEdges().isEmpty())) {
      node(key).setProperty(LayeredOptions.LAYERING_LAYER_CONSTRAINT, LayerConstraint.LAST);
    }
  }

  /** Links two boxes at so far below their tops. After {@link #run}, the result gives the way. */
  Supplier<List<Point>> link(N from, double fromHeight, N to, double toHeight) {
    ElkEdge edge =
        ElkGraphUtil.createSimpleEdge(
            port(from, PortSide.EAST, fromHeight), port(to, PortSide.WEST, toHeight));
    return () -> route(edge.getSections().getFirst());
  }

  void run() {
    boolean few = graph.getContainedEdges().size() <= MOST_TO_STRAIGHTEN;
    graph.setProperty(
        LayeredOptions.NODE_PLACEMENT_STRATEGY,
        few ? NodePlacementStrategy.NETWORK_SIMPLEX : NodePlacementStrategy.BRANDES_KOEPF);
    graph.setProperty(LayeredOptions.CROSSING_MINIMIZATION_FORCE_NODE_MODEL_ORDER, few);
    if (!few) {
      graph.setProperty(LayeredOptions.THOROUGHNESS, 1);
      graph.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.NONE);
    }
    double likelyRise = nodes.values().stream().mapToDouble(ElkNode::getHeight).sum() / 2;
    double share = Math.min(0.8, MOST_WIDENING / (WIDENING * likelyRise));
    graph.setProperty(
        LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS,
        share * graph.getProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS));
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
  }

  Box boxOf(N key) {
    ElkNode node = node(key);
    Point corner = point(node.getX(), node.getY());
    return new Box(corner.x(), corner.y(), node.getWidth(), node.getHeight());
  }

  private List<Point> route(ElkEdgeSection section) {
    var points = new ArrayList<>(List.of(point(section.getStartX(), section.getStartY())));
    section.getBendPoints().forEach(bend -> points.add(point(bend.getX(), bend.getY())));
    points.add(point(section.getEndX(), section.getEndY()));
    return points;
  }

  /** Whole pixels keep lines sharp. */
  private Point point(double x, double y) {
    return origin.moved(Math.floor(x + 0.5), Math.floor(y + 0.5));
  }

  private ElkPort port(N key, PortSide side, double height) {
    return ports.computeIfAbsent(
        new Port(node(key), side, height),
        wanted -> {
          ElkPort port = ElkGraphUtil.createPort(wanted.node());
          port.setProperty(LayeredOptions.PORT_SIDE, side);
          port.setLocation(side == PortSide.EAST ? wanted.node().getWidth() : 0, height);
          return port;
        });
  }

  private ElkNode node(N key) {
    return requireNonNull(nodes.get(key));
  }
}
