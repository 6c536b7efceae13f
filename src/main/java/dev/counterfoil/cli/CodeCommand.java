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
        description =
                "List or add the codes of a counter that counts for each branch or customer, or set this computer's.",
        subcommands = {CodeCommand.Add.class, CodeCommand.Show.class, CodeCommand.Default.class})
public final class CodeCommand {

    @Command(name = "add", description = "Extend a counter's list of codes.")
    static final class Add extends WriteCommand {
        @Mixin
        CounterArgument counter;

        @Parameters(index = "1", paramLabel = "CODES", description = "One code, or several like BER,HAM.")
        String codes;

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            CodeList more = CodeList.parse(codes);
            Entry entry = invocation.book().change(counter.name, settings -> settings.addCodes(more), reason.text);
            invocation.out().result(JsonLine.of(entry), Message.of("code.added", counter.name, more.listed()));
            return Exit.DONE;
        }
    }

    @Command(name = "list", description = "List the codes that are listed or have been used.")
    static final class Show extends BookCommand {
        @Mixin
        CounterArgument counter;

        @Override
        public Exit run(Invocation invocation) {
            String usual = invocation.findDefaultCode(counter.name).orElse("");
            List<String> codes = invocation.book().codes().list(counter.name);
            codes.forEach(code ->
                    invocation.out().result(new JsonLine().put("code", code).put("default", code.equals(usual)), code));
            if (codes.isEmpty()) {
                invocation.out().note(Message.of("code.none-yet", counter.name));
            }
            return Exit.DONE;
        }
    }

    @Command(name = "default", description = "Set the code that this computer uses where none is named.")
    static final class Default extends BookCommand {
        @Mixin
        CounterArgument counter;

        @Parameters(
                index = "1",
                arity = "0..1",
                paramLabel = "CODE",
                description = "The code. Leave it out to have no default.")
        @Nullable
        String code;

        @Override
        public Exit run(Invocation invocation) {
            String checked = code == null ? null : CodeList.checked(code);
            invocation.workstation().defaultCodes().put(invocation.book(), counter.name, checked);
            invocation
                    .out()
                    .result(
                            new JsonLine().put("code", checked),
                            checked == null
                                    ? Message.of("code.default-removed", counter.name)
                                    : Message.of("code.default-set", checked, counter.name));
            return Exit.DONE;
        }
    }
}
