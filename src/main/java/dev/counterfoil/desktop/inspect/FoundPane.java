package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.FoundSection.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Role;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One found counter, and the step from it to a counter of ours. */
final class FoundPane extends VBox {
    FoundPane(BookSession session, FoundCounter counter, Instant readAt, List<Problem> problems, Runnable afterReseed) {
        setId("found-pane");
        getStyleClass().add("counter-pane");
        String source = TEXT.word("source", counter.source());
        add(new VBox(
                4,
                Ui.wrapped(counter.name(), "heading"),
                Ui.wrapped(TEXT.get("read-at", source, Formats.time(readAt)), "muted")));
        if (counter.runningOut()) {
            add(Ui.named(
                    "found-warning",
                    Ui.wrapped(TEXT.get("running-out", FoundSection.percent(counter)), "banner", Styles.WARNING)));
        }
        problems.stream()
                .filter(problem -> problem.kind() != Problem.Kind.RUNNING_OUT)
                .forEach(problem -> add(Ui.wrapped(ScreenTexts.say(problem.description()), "banner", Styles.WARNING)));
        FlowPane figures =
                Ui.styled(new FlowPane(48, 12, figure("last", counter.last()), figure("next", counter.next())), "card");
        if (counter.used() != null) {
            figures.getChildren().add(figure("used", TEXT.get("percent", FoundSection.percent(counter))));
        }
        if (counter.feeds() != null && !counter.name().equals(counter.feeds())) {
            figures.getChildren().add(figure("feeds", counter.feeds()));
        }
        add(figures);
        Message note = counter.note();
        if (note != null) {
            add(Ui.named("found-note", Ui.wrapped(ScreenTexts.say(note))));
        }
        if (counter.maySkip()) {
            add(Ui.wrapped(TEXT.get("skips")));
        }
        if (counter.source() == FoundCounter.Source.SEQUENCE
                && session.may(Role.ADMIN)
                && session.database().engine().isTested()
                && !FoundSection.keepsDocuments(session)) {
            add(Ui.button(
                    "reseed", TEXT.get("reseed"), () -> ReseedForm.show(session, counter.name(), null, afterReseed)));
        } else if (counter.link() == null || !session.may(Role.ADMIN)) {
            add(Ui.wrapped(TEXT.get(counter.link() == null ? "list-only" : "admin-only"), "muted"));
        } else {
            add(Ui.wrapped(TEXT.get("linkable"), "muted"));
            add(Ui.styled(Ui.button("link", TEXT.get("link"), () -> LinkForm.show(session, counter)), Styles.ACCENT));
        }
    }

    private void add(Node node) {
        getChildren().add(node);
    }

    private static VBox figure(String name, @Nullable Object value) {
        return new VBox(
                2,
                Ui.label(TEXT.get(name), "muted"),
                Ui.named("found-" + name, Ui.label(Objects.toString(value, TEXT.get("none")), Styles.TITLE_4)));
    }
}
