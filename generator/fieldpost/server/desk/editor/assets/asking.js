// A request to the desk. A refusal is thrown with its `problems`, each a sentence.
export async function ask(path, body) {
  const refusal = (...problems) => Object.assign(new Error(problems[0]), { problems });
  const answer = await fetch(`/editor/${path}`, body === undefined ? {} : { method: "POST", body }).catch(() => {
    throw refusal("The desk does not answer, and your last change is not saved. Start the desk again.");
  });
  if (answer.status === 413) throw refusal(`${await answer.text()} Save the file smaller.`);
  if (!answer.ok) throw refusal(`The desk did not take that (${answer.status}). Open its link again.`);
  const said = await answer.json();
  if (said.refused) throw refusal(...said.refused);
  return said;
}
