package dev.counterfoil.cli;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "code",
        subcommands = {CodeCommand.Add.class, CodeCommand.Show.class, CodeCommand.Default.class})
public final class CodeCommand {

    @Command(name = "add")
    static final class Add extends CounterWrite {

        @Parameters(index = "1", paramLabel = "CODES")
        String codes;

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            CodeList more = CodeList.parse(codes);
            Entry entry = invocation.book().change(counter, settings -> settings.addCodes(more), reason.text);
            return invocation.answer(entry, Message.of("code.added", counter, more.listed()));
        }
    }

    @Command(name = "list")
    static final class Show extends CounterCommand {

        @Override
        public Exit run(Invocation invocation) {
            String usual = invocation.findDefaultCode(counter).orElse("");
            List<String> codes = invocation.book().codes().list(counter);
            codes.forEach(code ->
                    invocation.out().result(new JsonLine().put("code", code).put("default", code.equals(usual)), code));
            if (codes.isEmpty()) {
                invocation.out().note(Message.of("code.none-yet", counter));
            }
            return Exit.DONE;
        }
    }

    @Command(name = "default")
    static final class Default extends CounterCommand {

        @Parameters(index = "1", arity = "0..1", paramLabel = "CODE")
        private @Nullable String code;

        @Override
        public Exit run(Invocation invocation) {
            String checked = code == null ? null : CodeList.checked(code);
            invocation.workstation().defaultCodes().put(invocation.book(), counter, checked);
            return invocation.answer(
                    new JsonLine().put("code", checked),
                    checked == null
                            ? Message.of("code.default-removed", counter)
                            : Message.of("code.default-set", checked, counter));
        }
    }
}
