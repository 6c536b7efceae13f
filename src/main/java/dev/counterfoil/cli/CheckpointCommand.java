package dev.counterfoil.cli;

import dev.counterfoil.exchange.backup.CheckpointFile;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Checkpoint;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "checkpoint")
public final class CheckpointCommand extends BookCommand {
    @Option(names = "--out", paramLabel = "FILE", required = true)
    Path file;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        CheckpointFile.Written written = CheckpointFile.write(
                invocation.book(), file, Message::text, out.progress(Message.of("cli.verify.working")));
        for (Checkpoint.End end : written.checkpoint().ends()) {
            out.result(
                    new JsonLine()
                            .put("counter", end.counter())
                            .put("entry", end.entry())
                            .put("hash", end.hash()),
                    Message.of("checkpoint.end", end.counter(), end.entry(), end.hash()));
        }
        written.failed().forEach(counter -> out.warn(Message.of("checkpoint.not-verified", counter)));
        out.text(Message.of("checkpoint.written", file));
        return written.failed().isEmpty() ? Exit.DONE : Exit.FOUND;
    }
}
