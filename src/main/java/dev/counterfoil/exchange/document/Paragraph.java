package dev.counterfoil.exchange.document;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.w3c.dom.Node;

/** Text that reads as one, though an editor has cut it into pieces wherever it saw fit. */
record Paragraph(List<? extends Node> pieces) {
    static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([^{}]+)}}");

    /** Returns the name of the placeholder that is all of the text. */
    Optional<String> findSolePlaceholder() {
        Matcher whole = PLACEHOLDER.matcher(text().strip());
        return whole.matches() ? Optional.of(whole.group(1)) : Optional.empty();
    }

    /**
     * Puts each value into the piece where its placeholder begins, and so in that piece's formatting.
     *
     * @return the pieces that changed
     */
    Set<Node> fill(UnaryOperator<String> values) {
        List<MatchResult> found = PLACEHOLDER.matcher(text()).results().toList();
        List<Integer> starts = new ArrayList<>(List.of(0));
        pieces.forEach(piece -> starts.add(
                starts.get(starts.size() - 1) + piece.getTextContent().length()));
        Set<Node> changed = new LinkedHashSet<>();
        // From the last to the first, so that the places of those still to do stay true.
        for (int n = found.size() - 1; n >= 0; n--) {
            MatchResult placeholder = found.get(n);
            for (int i = 0; i < pieces.size(); i++) {
                int start = starts.get(i);
                int from = Math.max(placeholder.start(), start);
                int to = Math.min(placeholder.end(), starts.get(i + 1));
                if (from < to) {
                    Node piece = pieces.get(i);
                    String value = from == placeholder.start() ? values.apply(placeholder.group(1)) : "";
                    piece.setTextContent(new StringBuilder(piece.getTextContent())
                            .replace(from - start, to - start, value)
                            .toString());
                    changed.add(piece);
                }
            }
        }
        return changed;
    }

    private String text() {
        return pieces.stream().map(Node::getTextContent).collect(Collectors.joining());
    }
}
