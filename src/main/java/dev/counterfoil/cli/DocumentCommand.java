package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.document.SampleTemplate;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "document")
public final class DocumentCommand extends CounterCommand {

    @Parameters(index = "1", arity = "0..1", paramLabel = "NUMBER")
    private @Nullable String number;

    @Mixin
    DocumentOptions document;

    @Option(names = "--sample", paramLabel = "FILE")
    private @Nullable Path sample;

    @Override
    public Exit run(Invocation invocation) {
        Settings settings = Counters.named(invocation.book(), counter).settings();
        Path file;
        if (number != null && sample == null) {
            file = document.writer(invocation.book(), settings).write(number);
        } else if (number == null && sample != null && !document.isAskedFor()) {
            file = sample.toAbsolutePath();
            SampleTemplate.write(settings, file, Locale.ROOT);
        } else {
            throw InvalidInputException.because("document.or-sample");
        }
        invocation.out().result(new JsonLine().put("number", number).put("file", file), file.toString());
        return Exit.DONE;
    }
}
