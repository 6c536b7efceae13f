package dev.counterfoil.desktop.common;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.workstation.DefaultCodes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.controlsfx.control.textfield.TextFields;
import org.jspecify.annotations.Nullable;

/** The branch or customer, typed with completion. For a counter without codes it takes no room. */
public final class CodeField {
    private static final ScreenTexts TEXT = ScreenTexts.COMMON;
    private static final int MOST_OFFERED = 50;

    public final Field<TextField> field;

    private final BookSession session;
    private final DefaultCodes defaults;
    private final Background.Latest reads;
    private final Background.Latest defaultReads;
    private final Hyperlink makeDefault = Ui.named("default-code", new Hyperlink());
    private @Nullable AutoCompletionBinding<String> completion;
    private @Nullable Settings settings;
    private String usual = "";

    /** Completion asks for these on a thread of its own. */
    private volatile List<String> known = List.of();

    /** Takes a field that is already in its form or card. */
    public CodeField(BookSession session, Field<TextField> field) {
        this.session = session;
        this.field = field;
        defaults = session.workstation().defaultCodes();
        defaultReads = session.background().latest();
        reads = session.background().latest();
        Ui.show(field, false);
        Ui.show(makeDefault, false);
        field.control().setTextFormatter(new TextFormatter<>(change -> {
            String upper = change.getText().toUpperCase(Locale.ROOT);
            if (upper.length() == change.getText().length()) {
                change.setText(upper);
            }
            return change;
        }));
        field.control().focusedProperty().addListener((focused, before, now) -> {
            if (now) {
                readKnown();
            }
        });
        field.control().setOnMouseClicked(click -> {
            if (completion != null && field.text().isEmpty()) {
                completion.setUserInput("");
            }
        });
        onChange(this::offerDefault);
    }

    /** Adds the field to a form about the selected counter. */
    public static CodeField in(BookSession session, Form form) {
        CodeField code = new CodeField(session, form.text("form-code", TEXT.get("code")));
        code.show(session.counter().settings());
        return code;
    }

    /** Makes the field for the issue card, where a code can also be made this computer's default. */
    public static CodeField forIssuing(BookSession session) {
        CodeField code = new CodeField(session, new Field<>("code", TEXT.get("code"), new TextField()));
        code.field.getStyleClass().add("issue-code");
        code.field.getChildren().add(code.makeDefault);
        code.makeDefault.setOnAction(event -> code.saveDefault());
        return code;
    }

    public void show(Settings now) {
        Settings before = settings;
        settings = now;
        Ui.show(field, now.codes() != null);
        if (now.codes() != null && completion == null) {
            completion =
                    TextFields.bindAutoCompletion(field.control(), typed -> completions(known, typed.getUserText()));
            completion.setDelay(0);
            completion.prefWidthProperty().bind(field.control().widthProperty());
        }
        if (before == null || !before.name().equals(now.name()) || !Objects.equals(before.codes(), now.codes())) {
            usual = "";
            known = List.of();
            backToDefault();
            readKnown();
            readDefault(now);
        }
    }

    private void readDefault(Settings shown) {
        defaultReads.drop();
        if (shown.codes() != null) {
            defaultReads.run(
                    () -> defaults.find(session::book, shown.name()).orElse(""),
                    code -> {
                        usual = code;
                        if (field.text().isEmpty()) {
                            field.control().setText(code);
                        }
                        offerDefault();
                    },
                    failure -> offerDefault());
        }
    }

    /** A code that is typed in full gets no list, so that Enter goes on to the form. */
    private static List<String> completions(List<String> codes, String typed) {
        String start = Texts.fold(typed);
        return codes.contains(start)
                ? List.of()
                : codes.stream()
                        .filter(code -> code.startsWith(start))
                        .limit(MOST_OFFERED)
                        .toList();
    }

    public void onChange(Runnable listener) {
        field.control().textProperty().addListener((text, before, after) -> listener.run());
    }

    /** Returns the code, if a well-formed one is typed. */
    public Optional<String> find() {
        return Optional.of(Texts.fold(field.text())).filter(code -> field.isVisible() && CodeList.isCode(code));
    }

    /** Tells whether the counter needs a code, and none is typed yet. */
    public boolean isAwaited() {
        return field.isVisible() && find().isEmpty();
    }

    /** Returns the code, which is null for a counter without codes; or throws {@link Field.Invalid}. */
    public @Nullable String read() {
        if (!field.isVisible()) {
            return null;
        }
        if (field.text().isEmpty()) {
            throw field.invalid(TEXT.get("code.required"));
        }
        return field.read(CodeList::checked);
    }

    public boolean isDefault() {
        return field.text().equals(usual) || field.text().isEmpty();
    }

    public void backToDefault() {
        field.control().setText(usual);
        offerDefault();
    }

    private void readKnown() {
        Settings shown = settings;
        if (shown != null && shown.codes() != null) {
            // Without them a code can still be typed, and the window says elsewhere that the database does not answer.
            reads.run(
                    () -> session.book().codes().list(shown.name()),
                    codes -> known = codes,
                    failure -> known = List.of());
        }
    }

    private void offerDefault() {
        makeDefault.setText(TEXT.get(field.text().isEmpty() ? "code.no-default" : "code.make-default"));
        Ui.show(
                makeDefault,
                field.text().isEmpty()
                        ? !usual.isEmpty()
                        : find().filter(code -> !code.equals(usual)).isPresent());
    }

    private void saveDefault() {
        String counter = requireNonNull(settings).name();
        String code = find().orElse(null);
        session.background()
                .run(
                        () -> {
                            defaults.put(session.book(), counter, code);
                            return Objects.toString(code, "");
                        },
                        saved -> {
                            if (counter.equals(requireNonNull(settings).name())) {
                                usual = saved;
                                offerDefault();
                            }
                            session.notice(
                                    saved.isEmpty()
                                            ? TEXT.get("code.default-removed")
                                            : TEXT.get("code.default-set", saved));
                        });
    }
}
