package dev.counterfoil.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Horizontal bars in groups, as SVG. */
final class Chart {
    private static final int LEFT = 240;
    private static final int WIDTH = 400;

    private record Bar(String group, String label, double value, boolean marked) {}

    private final String title;
    private final List<Bar> bars = new ArrayList<>();

    Chart(String title) {
        this.title = title;
    }

    void add(String group, String label, double value, boolean marked) {
        bars.add(new Bar(group, label, value, marked));
    }

    String svg() {
        double longest = bars.stream().mapToDouble(Bar::value).max().orElse(1);
        StringBuilder body = new StringBuilder(text(16, 28, "font-weight='bold' font-size='15'", title));
        String group = "";
        int y = 36;
        for (Bar bar : bars) {
            if (!bar.group.equals(group)) {
                group = bar.group;
                y += 12;
                body.append(text(16, y + 13, "font-weight='bold'", group));
            }
            int length = Math.max(1, (int) (bar.value / longest * WIDTH));
            body.append(text(LEFT - 8, y + 13, "text-anchor='end'", bar.label))
                    .append(String.format(
                            Locale.ROOT,
                            "<rect x='%d' y='%d' width='%d' height='17' fill='%s'/>\n",
                            LEFT,
                            y,
                            length,
                            bar.marked ? "#0969da" : "#afb8c1"))
                    .append(text(LEFT + length + 6, y + 13, "", Benchmark.format("%,.0f", bar.value)));
            y += 21;
        }
        return "<svg xmlns='http://www.w3.org/2000/svg' width='" + (LEFT + WIDTH + 70) + "' height='" + (y + 14)
                + "' font-family='sans-serif' font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n" + body
                + "</svg>\n";
    }

    private static String text(int x, int y, String attributes, String text) {
        return "<text x='" + x + "' y='" + y + "' " + attributes + ">" + text + "</text>\n";
    }
}
