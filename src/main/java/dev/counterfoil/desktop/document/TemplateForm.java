package dev.counterfoil.desktop.document;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.exchange.document.DocumentWriter;
import dev.counterfoil.exchange.document.Placeholders;
import dev.counterfoil.exchange.document.SampleTemplate;
import dev.counterfoil.model.Settings;
import dev.counterfoil.workstation.DocumentChoices.Choice;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;

/** Chooses a counter's template and folder on this computer. */
public final class TemplateForm {
    private static final ScreenTexts TEXT = NumberDocuments.TEXT;

    private final BookSession session;
    private final Settings counter;
    private final NumberDocuments documents;
    private final Form form;
    private final Field<TextField> template;
    private final Field<TextField> folder;

    private TemplateForm(BookSession session, Settings counter) {
        this.session = session;
        this.counter = counter;
        documents = new NumberDocuments(session, counter.name());
        form = session.form(TEXT.get("title", counter.name()));
        form.note(TEXT.get("note"));
        template = form.path(
                        "template",
                        TEXT.get("template"),
                        () -> session.choosers()
                                .open(TEXT.get("template"), DocumentWriter.TEMPLATES.toArray(String[]::new)))
                .hint(TEXT.get(
                        "template.hint",
                        new Placeholders(counter)
                                .written().stream().map(ScreenTexts::say).collect(Collectors.joining("  "))));
        folder = form.path(
                        "folder", TEXT.get("folder"), () -> session.choosers().folder(TEXT.get("folder")))
                .hint(TEXT.get("folder.hint"));
    }

    public static void show(BookSession session) {
        String counter = session.counter().name();
        show(session, counter, chosen -> session.notice(TEXT.get("saved", counter)));
    }

    static void show(BookSession session, String counter, Consumer<Choice> onSaved) {
        NumberDocuments documents = new NumberDocuments(session, counter);
        session.background()
                .run(
                        () -> Map.entry(documents.settings(), documents.findChoice()),
                        read -> new TemplateForm(session, read.getKey()).open(read.getValue(), onSaved));
    }

    private void open(Optional<Choice> before, Consumer<Choice> onSaved) {
        before.ifPresentOrElse(
                choice -> {
                    template.control().setText(choice.template().toString());
                    folder.control().setText(choice.folder().toString());
                    form.button("no-template", TEXT.get("remove"), this::remove);
                },
                () -> form.button("sample", TEXT.get("sample"), this::saveSample));
        form.submit(
                TEXT.get("verb"),
                () -> {
                    Choice choice = new Choice(template.path(), folder.path());
                    return () -> {
                        documents.writer(choice);
                        session.workstation().documents().put(session.book(), counter.name(), choice);
                        return choice;
                    };
                },
                onSaved);
        form.show();
    }

    private void remove() {
        session.background()
                .run(
                        () -> {
                            session.workstation().documents().put(session.book(), counter.name(), null);
                            return counter.name();
                        },
                        name -> {
                            form.close();
                            session.notice(TEXT.get("removed", name));
                        },
                        form::error);
    }

    private void saveSample() {
        session.choosers()
                .save(TEXT.get("sample"), TEXT.get("sample.name", counter.name()) + ".docx", "docx")
                .ifPresent(file -> session.background()
                        .run(
                                () -> {
                                    SampleTemplate.write(counter, file, Locale.getDefault());
                                    return file;
                                },
                                written -> {
                                    template.control().setText(written.toString());
                                    folder.control().requestFocus();
                                    documents.launch(written);
                                },
                                form::error));
    }
}
