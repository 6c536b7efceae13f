package dev.counterfoil.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.Outbox;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The clerk's issuing with no window, at a desk whose answers come when the test says so. */
class IssuingTasksTest implements Issuing.Desk {
    private final Deque<Runnable> answers = new ArrayDeque<>();
    private final List<String> copied = new ArrayList<>();
    private Book book;
    private Issuing issuing;

    @BeforeEach
    void open(@TempDir Path folder) {
        Workstation workstation = new Workstation(Folders.under(folder), new MemoryKeyring());
        book = workstation.open(workstation.local(), Options.defaults());
        book.create(Settings.named("a").pattern("A{N}").build());
        book.create(Settings.named("b")
                .pattern("{CODE}-{N}")
                .codes(CodeList.parse("BER,HAM"))
                .build());
        issuing = new Issuing(
                new RequestSender(
                        workstation, workstation.local(), book, new Outbox(workstation, workstation.local(), book)),
                this);
    }

    @AfterEach
    void close() {
        book.close();
    }

    @Test
    void whatIsEnteredWhileAnAnswerIsAwaitedFollowsInOrder() {
        enter("b", Request.one().withCode("HAM"));
        enter("b", Request.one().withCode("BER"));
        enter("a", Request.one().withReference("Mill"));
        assertThat(issuing.waiting()).hasSize(2);

        answerAll();

        assertThat(copied).containsExactly("HAM-1", "BER-1", "A1");
        assertThat(issuing.waiting()).isEmpty();
    }

    @Test
    void theVerySameAgainWaitsForTheClerkAndIsThenAskedAbout() {
        enter("a", Request.one().withReference("Mill"));
        enter("a", Request.one().withReference("Mill"));
        enter("a", Request.one().withReference("Bakery"));
        answerAll();
        assertThat(copied).containsExactly("A1", "A2");

        issuing.goOn("b");
        assertThat(answers).isEmpty();
        issuing.goOn("a");
        answerAll();
        IssueOutcome.Obstacle question = issuing.obstacle("a");
        assertThat(question).isInstanceOf(IssueOutcome.AlreadyHas.class);
        issuing.confirm(book.findCounter("a").orElseThrow(), question, question.request());
        answerAll();

        assertThat(copied).containsExactly("A1", "A2", "A3");
        assertThat(issuing.waiting()).isEmpty();
    }

    @Test
    void aRefusedRequestIsKept() {
        enter("b", Request.one().withCode("MUC").withReference("Mill"));
        answerAll();

        assertThat(issuing.obstacle("b"))
                .isInstanceOfSatisfying(
                        IssueOutcome.Failed.class,
                        failed -> assertThat(failed.cause()).isEqualTo(IssueOutcome.Cause.CODE));
        assertThat(issuing.waiting())
                .extracting(entered -> entered.request().reference())
                .containsExactly("Mill");
    }

    private void enter(String counter, Request request) {
        issuing.ask(book.findCounter(counter).orElseThrow(), request);
    }

    private void answerAll() {
        while (!answers.isEmpty()) {
            answers.remove().run();
        }
    }

    @Override
    public void run(Callable<IssueOutcome> work, Consumer<IssueOutcome> onEnd, Consumer<Throwable> onFailure) {
        answers.add(() -> onEnd.accept(Tools.unchecked(work)));
    }

    @Override
    public void copy(String numbers) {
        copied.add(numbers);
    }

    @Override
    public void changed() {}

    @Override
    public void ended(String counter, IssueOutcome outcome, boolean lostAnswer) {}

    @Override
    public void broke(Throwable failure) {
        throw new AssertionError(failure);
    }
}
