package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.document.DocumentWriter;
import dev.counterfoil.exchange.document.SampleTemplate;
import dev.counterfoil.exchange.document.Template;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "document")
public final class DocumentCommand extends CounterWrite {
    @Parameters(index = "1", arity = "0..1", paramLabel = "NUMBER")
    private @Nullable String number;

    @Mixin
    DocumentOptions document;

    @Option(names = "--again")
    boolean again;

    @Option(names = "--sample", paramLabel = "FILE")
    private @Nullable Path sample;

    @Option(names = "--keep", paramLabel = "FILE")
    private @Nullable Path keep;

    @Option(names = "--copy", paramLabel = "FILE")
    private @Nullable Path copy;

    @Option(names = "--remove")
    boolean remove;

    @Mixin
    LanguageOption lang;

    @Override
    public Exit run(Invocation invocation) {
        Language language = lang.read(sample != null);
        Book book = invocation.book();
        Settings settings = Counters.named(book, counter).settings();
        long asked =
                Stream.of(number, sample, keep, copy).filter(Objects::nonNull).count() + (remove ? 1 : 0);
        if (asked != 1 || (number == null && (again || document.isAskedFor()))) {
            throw InvalidInputException.because("document.or-sample");
        }
        Path file;
        if (number != null) {
            DocumentWriter writer = document.writer(book, settings);
            file = again ? writer.writeAgain(number) : writer.write(number);
        } else if (sample != null) {
            file = sample.toAbsolutePath();
            SampleTemplate.write(settings, file, language.words());
        } else if (copy != null) {
            file = copy.toAbsolutePath();
            Template.saveCopy(book, settings, file);
        } else {
            return keep != null
                    ? invocation.answer(
                            Template.keep(book, settings, keep), Message.of("cli.document.kept", keep, counter))
                    : invocation.answer(book.templates().remove(counter), Message.of("cli.document.removed", counter));
        }
        invocation.out().result(new JsonLine().put("number", number).put("file", file), file.toString());
        return Exit.DONE;
    }
}
