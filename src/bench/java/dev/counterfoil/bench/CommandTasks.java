package dev.counterfoil.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.testing.Tools;
import java.util.List;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Each command once, as a whole process of the packaged launcher, in an order that an office could run them in. */
final class CommandTasks {
    /** The name of the row, and the arguments with a comma between them. A command with no row fails the benchmark. */
    private static final String COMMANDS = """
            issue          | issue,invoices,--ref,Example Bakery,--set,Net=119.50
            issue --for    | issue,credits,--for,#3,--of,invoices
            document       | document,invoices,--sample,@form.docx
            document --keep | document,invoices,--keep,@form.docx
            issue --into   | issue,invoices,--ref,Example Florist,--set,Net=19.50,--into,@sent
            issue --from   | issue,invoices,--from,@rents.csv,--out,@rents-numbered.csv
            correct        | correct,invoices,#4,--ref,Sample Ltd,--reason,Typed wrongly
            note           | note,invoices,#5,--set,Address=Elsewhere
            undo           | undo,invoices,LATEST
            void           | void,invoices,#6,--reason,Cancelled
            reinstate      | reinstate,invoices,#6,--reason,It was not
            reserve        | reserve,invoices,--count,50,--holder,Van
            record         | record,credits,CN-9000
            explain        | explain,credits,CN-8000,CN-8999,--reason,Spoiled
            peek           | peek,invoices
            list           | list
            numbers        | numbers,invoices
            numbers --search | numbers,invoices,--search,cafe
            numbers, PDF   | numbers,invoices,--view,Overdue,--group-by,reference,--out,@overdue.pdf
            numbers, Excel | numbers,invoices,--out,@list.xlsx
            history        | history,invoices
            history --search | history,invoices,--search,nobody
            verify         | verify
            check          | check
            checkpoint     | checkpoint,--out,@kept.txt
            report         | report,--out,@report.pdf
            export         | export,invoices,--out,@history.xlsx
            reconcile      | reconcile,invoices,@ledger.csv
            fingerprint    | fingerprint,invoices,--folder,@sent
            reconcile --folder | reconcile,invoices,--folder,@sent
            gaps           | gaps,@ledger.csv
            gaps --column  | gaps,--column,orders.id
            backup         | backup,--out,@book.cfbackup
            verify --file  | verify,--file,@book.cfbackup,--against,@kept.txt
            restore        | restore,@book.cfbackup,--db,EMPTY
            doctor         | doctor
            init           | init
            create         | create,branches,--pattern,B{CODE}-{N},--codes,BER
            change         | change,invoices,--warn-at,90000,--reason,Five digits
            column         | column,add,invoices,Project,--type,text
            view           | view,save,invoices,Paid lately,--in,Paid=last-month
            code           | code,add,branches,HAM,--reason,New branch
            range          | range,add,credits,1,20000,--reason,Authorised
            reset          | reset,invoices,--next,70000,--reason,Paper book
            close          | close,invoices,YEAR,--reason,Year end
            reopen         | reopen,invoices,YEAR,--reason,Late invoice
            link           | link,tickets,--table,NextIDs,--key,tickets
            change --archived | change,tickets,--archived,--reason,Released
            reseed         | reseed,--all,--reason,Imported
            hold           | hold,--reason,Restored
            acknowledge    | acknowledge,--all,--reason,Checked
            user           | user,list
            invite         | invite,NAME,--role,clerk,--out,@ben.cfinvite
            join           | join,@ben.cfinvite
            share          | share,status
            connection     | connection,list
            completion     | completion
            move           | move,--to,NEXT
            import         | import,old,@old.csv,--create,--keep-columns,--db,NEW
            """;

    private static final Set<String> NEED_LOGINS = Set.of("user", "invite", "join");

    private final Office office;
    private final ObjDoubleConsumer<String> note;
    private final String next;

    CommandTasks(Office office, ObjDoubleConsumer<String> note) {
        this.office = office;
        this.note = note;
        this.next = office.newDatabase();
    }

    /** Returns the URL to which the book has moved. */
    String run() throws Exception {
        assertThat(Pattern.compile("(?m)^  ([a-z]+)  ")
                        .matcher(call(List.of("--help")))
                        .results()
                        .map(found -> found.group(1)))
                .isNotEmpty()
                .allMatch(command -> COMMANDS.contains("| " + command));
        // The first commands on a computer fill its copy, a few seconds' worth each.
        for (int settling = 0; settling < 3; settling++) {
            call(List.of("peek", "invoices"));
        }
        for (String line : COMMANDS.lines().toList()) {
            String[] row = line.split(" *\\| ", -1);
            if (office.engine() != SqlEngine.H2 || !NEED_LOGINS.contains(row[0])) {
                List<String> arguments =
                        Stream.of(row[1].split(",", -1)).map(this::filledIn).toList();
                note.accept("command: " + row[0], Benchmark.seconds(() -> call(arguments)));
            }
        }
        return next;
    }

    private String filledIn(String word) {
        return switch (word) {
            case "YEAR" -> "" + Office.lastYear();
            case "NAME" -> "ben" + office.invoices();
            case "EMPTY" -> office.newDatabase();
            case "NEXT" -> next;
            case "NEW" -> {
                String url = filledIn("EMPTY");
                call(List.of("init", "--db", url));
                yield url;
            }
            case "LATEST" -> {
                try (Book book = Book.open(office.url())) {
                    yield "" + book.findCounter("invoices").orElseThrow().entries();
                }
            }
            default ->
                word.startsWith("@")
                        ? office.file(word.substring(1))
                        : word.startsWith("#") ? Office.number(Integer.parseInt(word.substring(1))) : word;
        };
    }

    /** A command may find something, and so exit with 1. */
    private String call(List<String> arguments) {
        ProcessBuilder command = StartUp.counterfoil(office.home(), arguments.toArray(String[]::new));
        command.environment().put("COUNTERFOIL_DB", office.engine() == SqlEngine.H2 ? "local" : office.url());
        if (arguments.get(0).equals("join")) {
            command.environment().put("COUNTERFOIL_PASSWORD", "made up for the benchmark");
        }
        return Tools.unchecked(() -> {
            Process process = command.start();
            String answer = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as("%s; see processes.log", arguments).isLessThan(2);
            return answer;
        });
    }
}
