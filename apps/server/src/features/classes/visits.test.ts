import { expect, test } from "vitest";
import { openClass } from "../../testing/classroom";
import { FakeTime } from "../../testing/fake-time";
import { codeOf, useSite } from "../../testing/site";
import { UNUSED_FOR_MS } from "./common/calendar";

const time = new FakeTime();
const site = useSite({ time });

test("a class is kept while its teacher looks at it, but not for a pupil's look or a teacher who is only online", async () => {
  const [visited, left] = [await openClass(site, 1), await openClass(site, 1)];
  await time.advance(UNUSED_FOR_MS - 1);
  await visited.viewOf(visited.teacher);
  await left.viewOf(left.pupils[0]);
  await time.advance(UNUSED_FOR_MS / 2);
  const look = ({ id, teacher }) => codeOf(teacher.send("class:view", { id }));
  expect([await look(visited), await look(left)]).toEqual(["ok", "not-found"]);
});
