// Runs before a page's own scripts. The workers that the page starts are those that site_tab.js keeps running.
{
  let started = 0;
  window.Worker = class {
    constructor(address) {
      this.sender = { from: crypto.randomUUID(), place: started++, address: String(address), first: true };
      this.channel = new BroadcastChannel("lent workers");
      this.channel.onmessage = ({ data: { to, data } }) => to === this.sender.from && this.onmessage({ data });
    }

    postMessage(message) {
      this.channel.postMessage({ ...this.sender, message });
      this.sender.first = false;
    }

    terminate() {
      this.channel.close();
    }
  };
}
