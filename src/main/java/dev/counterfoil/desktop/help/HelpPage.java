package dev.counterfoil.desktop.help;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.model.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A page of help, and the actions whose forms it explains. Its text is the resource {@code LANGUAGE/name.txt}: a
 * title, then paragraphs with blank lines between them. One that begins with {@code #} is a heading.
 */
public enum HelpPage {
    START("connections connect set-up upgrade"),
    COUNTERS("new-counter edit archive unarchive ranges"),
    ISSUE("template open-file"),
    NUMBERS("columns sort-list print-list save-list"),
    MISTAKES("void correct reinstate reset"),
    PERIODS("record reserve explain close reopen"),
    FILES("import number-sheet reconcile export"),
    AUDIT("details report verify checkpoint verify-against verify-file"),
    SHARING("share sharing invite open-invitation export-connection users move"),
    BACKUPS("backup daily-backups restore lost-host"),
    HOLD("hold review-holds acknowledge"),
    OVERVIEW("overview databases"),
    OTHER_PROGRAMS("map doctor gaps");

    private static final String HEADING = "# ";

    /** A heading or a paragraph. */
    record Block(String text, boolean heading) {}

    private final String actions;

    HelpPage(String actions) {
        this.actions = actions;
    }

    /** Returns the page on the form that an action opens. */
    public static Optional<HelpPage> findFor(String action) {
        return Stream.of(values())
                .filter(page -> List.of(page.actions.split(" ", -1)).contains(action))
                .findFirst();
    }

    String title() {
        return blocks().findFirst().orElseThrow().text();
    }

    List<Block> body() {
        return blocks().skip(1).toList();
    }

    private Stream<Block> blocks() {
        String file = Language.current().spoken().getLanguage() + "/"
                + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".txt";
        try (InputStream in = Objects.requireNonNull(HelpPage.class.getResourceAsStream(file), file)) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).strip().split("\\r?\\n\\s*\\n", -1))
                    .map(text -> text.startsWith(HEADING)
                            ? new Block(text.substring(HEADING.length()), true)
                            : new Block(text, false));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
