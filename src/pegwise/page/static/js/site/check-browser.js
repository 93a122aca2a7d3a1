// Runs first, in any browser, so it uses only old JavaScript.
{
  const needed = ["WebAssembly", "Worker", "BigInt64Array", "BroadcastChannel", "HTMLDialogElement", "AbortSignal"];
  let able = true;
  for (let index = 0; index < needed.length; index++) able = able && needed[index] in window;
  if (!(able && "Tag" in WebAssembly && "timeout" in AbortSignal)) document.documentElement.className += " too-old";
}
